"""pygame-gui, under the Newton theme. Our widgets hand it the pen, so it never reads the real mouse."""

from functools import cache
from pathlib import Path

import pygame
import pygame_gui
from pygame import Event
from pygame_gui import UIManager
from pygame_gui.core import UIElement

from ...drawing.assets import Assets
from ...drawing.regions import GLASS, Point
from .theme import LoadAtOnce, NewtonTheme

_POSTED_EVENTS = (pygame_gui.UI_BUTTON_START_PRESS, pygame_gui.UI_BUTTON_PRESSED, pygame_gui.UI_TEXT_ENTRY_CHANGED)


class Manager(UIManager):
    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        super().__init__(GLASS.size, enable_live_theme_updates=False, resource_loader=LoadAtOnce())

    def create_new_theme(self, theme_path: object = None) -> NewtonTheme:
        return NewtonTheme(self._assets)

    def calculate_scaled_mouse_position(self, position: Point) -> Point:
        return position

    def send_pen(self, element: UIElement, kind: int, point: Point) -> None:
        self.mouse_position = point
        element.process_event(Event(kind, pos=point, button=pygame.BUTTON_LEFT))

    def end(self, element: UIElement) -> None:
        element.kill()
        self.ui_group.lostsprites.clear()  # only draw_ui() would empty this, and each widget draws itself


@cache
def shared_manager(assets_folder: Path) -> Manager:
    pygame.event.set_blocked([pygame.USEREVENT, *_POSTED_EVENTS])  # nothing reads them
    return Manager(Assets(assets_folder))
