"""Keeps one pygame-gui element alive for each control that the pen can reach.

pygame-gui takes as long to load as the rest of the launch, so a control is drawn as a plain picture
until its element exists. The two look the same.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from ..drawing.canvas import Canvas
from ..drawing.regions import Point
from ..host.clock import Clock
from .controls import Button, Control, Entry

if TYPE_CHECKING:
    from pygame_gui.core import UIElement
    from pygame_gui.elements import UITextEntryLine

    from .gui import Gui


class Widgets:
    def __init__(self, canvas: Canvas, clock: Clock) -> None:
        self._canvas, self._clock = canvas, clock
        self._controls: dict[str, Control] = {}
        self._elements: dict[str, UIElement] = {}
        self._entry: tuple[str, UITextEntryLine] | None = None
        self._pressed: list[Button] = []
        self._slid_off: str | None = None
        self.in_use: Control | None = None  # the control that the pen came down on

    @cached_property
    def _gui(self) -> Gui:
        from .gui import Gui

        return Gui(self._canvas.assets, self._clock)

    def sync(self, controls: Sequence[Control]) -> None:
        """Make elements for these controls, and end all others."""
        self._controls = {repr(control): control for control in controls}
        if self._controls.keys() == self._elements.keys() and not self._entry:
            return
        for key in self._elements.keys() - self._controls.keys():
            self._gui.end(self._elements.pop(key))
            if self._entry and self._entry[0] == key:
                self._entry = None
        for key, control in self._controls.items():
            if key not in self._elements:
                self._elements[key] = self._make(key, control)
            if self._entry and isinstance(control, Entry):
                self._refresh_entry(self._entry[1], control.text)
        self._gui.update(0)
        if self._entry:
            self._gui.show_caret(self._entry[1])

    def _make(self, key: str, control: Control) -> UIElement:
        if isinstance(control, Button):
            pressed = self._canvas.picture(f"{key} down", control.rect, partial(control.paint_pressed, self._canvas))
            return self._gui.add_button(control, self._picture(control), pressed, lambda: self._on_press(key))
        if isinstance(control, Entry):
            self._entry = key, self._gui.add_entry(control)
            return self._entry[1]
        return self._gui.add_panel(control, self._picture(control))

    def _refresh_entry(self, entry: UITextEntryLine, text: str) -> None:
        if entry.get_text() != text:
            entry.set_text(text)
            self._gui.send_key("end")

    def _picture(self, control: Control) -> Surface:
        return self._canvas.picture(repr(control), control.rect, partial(control.paint, self._canvas))

    def draw(self, control: Control) -> None:
        key = repr(control)
        image = self._elements[key].image if key in self._elements and key != self._slid_off else None
        self._canvas.surface.blit(image or self._picture(control), control.rect)

    def pen_down(self, control: Control, point: Point) -> None:
        self.in_use = control
        self._gui.send_pen(point, pygame.MOUSEBUTTONDOWN)

    def pen_move(self, point: Point) -> None:
        if isinstance(self.in_use, Button):
            self._slid_off = None if self.in_use.rect.collidepoint(point) else repr(self.in_use)
        self._gui.send_pen(point, pygame.MOUSEMOTION)

    def pen_up(self, point: Point) -> Button | None:
        """The button that this lift presses, if any."""
        self.in_use = self._slid_off = None
        self._gui.send_pen(point, pygame.MOUSEBUTTONUP)
        return self._pressed.pop() if self._pressed else None

    def _on_press(self, key: str) -> None:
        button = self._controls[key]
        if isinstance(button, Button):
            self._pressed = [button]

    def edit(self, *, key: str = "", text: str = "") -> bool:
        """Pass a key or some text to the entry line. False if there is none, or it has no use for it."""
        if not self._entry:
            return False
        name, entry = self._entry
        if text:
            self._gui.send_text(text)
        elif not self._gui.send_key(key):
            return False
        control = self._controls[name]
        if isinstance(control, Entry) and entry.get_text() != control.text:
            control.on_change(entry.get_text())
        return True
