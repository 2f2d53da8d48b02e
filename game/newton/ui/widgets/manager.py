"""pygame-gui, under the Newton theme. Our widgets hand it the pen, so it never reads the real mouse."""

from functools import cache
from pathlib import Path

import pygame
import pygame_gui
from pygame import Event
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.core.resource_loaders import IResourceLoader

from ...drawing.assets import HAND_SIZE, Assets, Font
from ...drawing.regions import GLASS, Point

_POSTED_EVENTS = (pygame_gui.UI_BUTTON_START_PRESS, pygame_gui.UI_BUTTON_PRESSED, pygame_gui.UI_TEXT_ENTRY_CHANGED)
_FONTS = {"text_entry_line": Font.HAND, "#choices.#choice": Font.BOLD, "#lines.#line": Font.PLAIN}


class _LoadAtOnce(IResourceLoader):
    """In place of pygame-gui's loaders, which need threads. Once one has started, it loads each font as it is named."""

    def started(self) -> bool:
        return True

    def start(self) -> None: ...
    def add_resource(self, resource: object) -> None: ...

    def update(self) -> tuple[bool, float]:
        return True, 1


class Manager(UIManager):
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
    assets = Assets(assets_folder)
    theme = assets.data("theme.json")
    for name, font in _FONTS.items():
        path = str(assets.font_path(font))
        theme[name]["font"] = {
            "name": font.name.lower(),
            "regular_path": path,
            "size": str(HAND_SIZE),
            "antialiased": "0",
        }
    pygame.event.set_blocked([pygame.USEREVENT, *_POSTED_EVENTS])  # nothing reads them
    return Manager(GLASS.size, theme, enable_live_theme_updates=False, resource_loader=_LoadAtOnce())
