"""Turns the desktop's events into the pen and the keys."""

from __future__ import annotations

from collections.abc import Callable
from math import dist, inf

import pygame
from pygame import Event

from .controls import Button
from .device import Newton
from .key_names import key_name
from .look import Point
from .pen import SLOP

_ECHO_SECONDS = 0.25
_DOUBLE_TAP_SECONDS = 0.3
_REPEATING_KEYS = ("left", "right", "up", "down", "backspace", "delete", "tab", "shift+tab")


class Events:
    """SDL sends a mouse event for every touch, so finger events are left unread."""

    def __init__(self, newton: Newton, to_glass: Callable[[Point], Point]) -> None:
        self._newton, self._to_glass = newton, to_glass
        self._button: int | None = None
        self._keys_down: dict[int, str] = {}  # by scancode
        self._last_touch: tuple[float, Point] = (-inf, (0, 0))
        self._last_press: tuple[float, Point, object] | None = None

    def handle(self, event: Event) -> None:
        newton = self._newton
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
                if self._button in (None, event.button) and not (self._is_echo(event) or self._falls_through(event)):
                    self._button = event.button
                    newton.keyboard.shows_cursor = False
                    newton.pen_down(self._to_glass(event.pos), held=event.button == pygame.BUTTON_RIGHT)
            case pygame.MOUSEMOTION if self._button:
                newton.pen_move(self._to_glass(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                if getattr(event, "touch", False):
                    self._last_touch = (newton.clock.seconds(), self._to_glass(event.pos))
                self._lift(self._to_glass(event.pos))
            case pygame.KEYDOWN if name := key_name(event):
                if event.scancode not in self._keys_down or name in _REPEATING_KEYS:
                    self._keys_down[event.scancode] = name
                    newton.key_down(name)
            case pygame.KEYUP if event.scancode in self._keys_down:
                newton.key_up(self._keys_down.pop(event.scancode))
            case pygame.TEXTINPUT:
                newton.type_text(event.text)
            case pygame.WINDOWFOCUSLOST:  # the lift will never arrive
                self._button = None
                self._keys_down.clear()
                newton.keyboard.let_go()
                newton.pen_cancel()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                newton.is_minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                newton.is_minimised = False
            case pygame.QUIT | pygame.WINDOWCLOSE:
                newton.power_off()

    def _lift(self, point: Point) -> None:
        newton = self._newton
        is_on_control = newton.widgets.in_use is not None
        self._last_press = (newton.clock.seconds(), point, self._target_at(point)) if is_on_control else None
        newton.pen_up(point)

    def _target_at(self, point: Point) -> object:
        control = self._newton.control_at(point)
        return self._newton.stack.top, isinstance(control, Button) and control.label.lower()

    def _falls_through(self, event: Event) -> bool:
        """The second half of a double tap on a button must not land on whatever has taken its place."""
        if not self._last_press:
            return False
        (lifted, place, target), point = self._last_press, self._to_glass(event.pos)
        is_soon = self._newton.clock.seconds() - lifted < _DOUBLE_TAP_SECONDS
        return is_soon and dist(point, place) <= SLOP and self._target_at(place) != target

    def _is_echo(self, event: Event) -> bool:
        """Some Windows touchscreens follow a touch with a click of their own."""
        lifted, place = self._last_touch
        is_soon = self._newton.clock.seconds() - lifted < _ECHO_SECONDS
        return is_soon and not getattr(event, "touch", False) and dist(self._to_glass(event.pos), place) <= SLOP
