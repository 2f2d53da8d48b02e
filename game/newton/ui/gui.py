"""pygame-gui, under the Newton theme and driven by the pen. Only widgets.py imports this, and late."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pygame
import pygame_gui
from pygame import Event, Surface
from pygame_gui import UIManager
from pygame_gui.core import UIElement
from pygame_gui.elements import UIButton, UIPanel, UITextEntryLine

from ..drawing.assets import HAND_SIZE, Assets, Font
from ..drawing.regions import GLASS, Point
from ..host.clock import Clock
from .controls import Control

_LONGEST_ENTRY = 120
_POSTED_EVENTS = (
    pygame_gui.UI_BUTTON_START_PRESS,
    pygame_gui.UI_BUTTON_ON_HOVERED,
    pygame_gui.UI_BUTTON_ON_UNHOVERED,
    pygame_gui.UI_TEXT_ENTRY_CHANGED,
)
_EDITING_KEYS = {
    "backspace": pygame.K_BACKSPACE,
    "delete": pygame.K_DELETE,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "home": pygame.K_HOME,
    "end": pygame.K_END,
    "ctrl+a": pygame.K_a,
}


class Gui(UIManager):
    """A manager that follows our pen, in the screen's pixels, and never the real mouse."""

    def __init__(self, assets: Assets, clock: Clock) -> None:
        self._clock, self._last_pen = clock, clock.seconds()
        self.pen: Point = (-1, -1)
        theme: dict[str, Any] = assets.data("theme.json")
        hand = {"regular_path": str(assets.font_path(Font.HAND)), "size": str(HAND_SIZE)}
        theme["text_entry_line"]["font"] |= hand
        super().__init__(GLASS.size, theme, enable_live_theme_updates=False)
        # Buttons report through callbacks, so the events that they post would only pile up.
        pygame.event.set_blocked([pygame.USEREVENT, *_POSTED_EVENTS])

    def _update_mouse_position(self) -> None:
        self.mouse_position = self.pen

    def calculate_scaled_mouse_position(self, position: Point) -> Point:
        return position

    def add_button(self, control: Control, up: Surface, down: Surface, command: Callable[[], None]) -> UIButton:
        button = UIButton(control.rect, "", self, starting_height=3, command=command)
        button.normal_images = button.hovered_images = [_with_alpha(up)]
        button.selected_images = [_with_alpha(down)]
        button.rebuild()
        return button

    def add_panel(self, control: Control, picture: Surface) -> UIPanel:
        panel = UIPanel(control.rect, starting_height=0, manager=self)
        panel.background_images = [_with_alpha(picture)]
        panel.rebuild()
        return panel

    def add_entry(self, control: Control) -> UITextEntryLine:
        entry = UITextEntryLine(control.rect, self)
        entry.set_text_length_limit(_LONGEST_ENTRY)
        entry.change_layer(4)
        repeat = pygame.key.get_repeat()
        entry.focus()
        pygame.key.set_repeat(*repeat)  # focus() sets its own, for the whole program
        return entry

    def set_focus_set(self, focus: Any) -> None:
        """The focus never moves: a tap on the on-screen keyboard would take the caret from the entry line."""

    def show_caret(self, entry: UITextEntryLine) -> None:
        """Steady, since a blinking one would need frames."""
        shape = entry.drawable_shape
        if shape and shape.text_box_layout:
            shape.text_box_layout.turn_off_cursor()
            shape.toggle_text_cursor()
            entry.update(0)

    def end(self, element: UIElement) -> None:
        element.kill()
        self.ui_group.lostsprites.clear()  # only draw_ui() would empty this, and widgets.py does the drawing

    def send_pen(self, point: Point, kind: int) -> None:
        self.pen, now = point, self._clock.seconds()
        self.update(now - self._last_pen)  # which is how it tells a double click from two clicks
        self._last_pen = now
        self.process_events(Event(kind, pos=point, button=pygame.BUTTON_LEFT))
        self.update(0)

    def send_key(self, name: str) -> bool:
        if name not in _EDITING_KEYS:
            return False
        modifiers = pygame.KMOD_CTRL if name.startswith("ctrl+") else pygame.KMOD_NONE
        self.process_events(Event(pygame.KEYDOWN, key=_EDITING_KEYS[name], mod=modifiers, unicode=""))
        return True

    def send_text(self, text: str) -> None:
        self.process_events(Event(pygame.TEXTINPUT, text=text))


def _with_alpha(picture: Surface) -> Surface:
    image = Surface(picture.get_size(), pygame.SRCALPHA)
    image.blit(picture)
    return image
