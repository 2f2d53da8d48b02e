"""Makes one pen of the mouse and any number of fingers.

The newest to come down has the pen. One that loses it still counts if it lifts soon, so taps may overlap.
If it stays down it is a resting thumb, and is ignored.
"""

from __future__ import annotations

from collections.abc import Hashable
from math import dist
from typing import NamedTuple

from ..drawing.regions import GLASS, Point
from ..pen.press import SLOP, Press
from ..ui.controls import Button
from .newton import Newton

_RESTING_SECONDS = 0.8
_DOUBLE_TAP_SECONDS = 0.3


class _Touch(NamedTuple):
    press: Press
    scene: object  # that it came down on


class _ButtonTap(NamedTuple):
    seconds: float
    point: Point
    target: object


class Pointers:
    def __init__(self, newton: Newton) -> None:
        self._newton = newton
        self._down: dict[Hashable, _Touch] = {}
        self._has_pen: Hashable = None
        self._last_tap: _ButtonTap | None = None

    def down(self, pointer: Hashable, point: Point, held: bool = False) -> None:
        newton = self._newton
        if GLASS.collidepoint(point) and not self._falls_through(point):
            newton.keyboard.shows_cursor = False
            self._down[pointer] = _Touch(newton.new_press(point, held), newton.stack.top)
            self._has_pen = pointer
            newton.pen_take(self._down[pointer].press)

    def move(self, pointer: Hashable, point: Point) -> None:
        if pointer == self._has_pen:
            self._newton.pen_move(point)
        elif touch := self._down.get(pointer):
            touch.press.wait(self._newton.clock.seconds(), self._newton.settings.hold_seconds)
            touch.press.move(point)

    def up(self, pointer: Hashable, point: Point) -> None:
        newton = self._newton
        self.move(pointer, point)
        touch = self._down.pop(pointer, None)
        if pointer == self._has_pen:
            self._has_pen = None
            self._lift(point)
        elif touch and newton.clock.seconds() - touch.press.began < _RESTING_SECONDS:
            if self._hand_pen_to(touch):
                self._lift(point)
            if self._has_pen in self._down:
                self._hand_pen_to(self._down[self._has_pen])

    def forget(self) -> None:
        """Their lifts will never arrive."""
        self._down, self._has_pen = {}, None
        self._newton.pen_cancel()

    def _hand_pen_to(self, touch: _Touch) -> bool:
        """False if what it came down on has gone."""
        if touch.scene is not self._newton.stack.top:
            return False
        self._newton.pen_take(touch.press)
        return True

    def _lift(self, point: Point) -> None:
        newton, self._last_tap = self._newton, None
        if newton.widgets.in_use:
            self._last_tap = _ButtonTap(newton.clock.seconds(), point, self._target_at(point))
        newton.pen_up(point)

    def _target_at(self, point: Point) -> object:
        control = self._newton.control_at(point)
        return self._newton.stack.top, isinstance(control, Button) and control.label.lower()

    def _falls_through(self, point: Point) -> bool:
        """The second half of a double tap on a button must not land on whatever has taken its place."""
        last = self._last_tap
        if not last or self._newton.clock.seconds() - last.seconds >= _DOUBLE_TAP_SECONDS:
            return False
        return dist(point, last.point) <= SLOP and self._target_at(last.point) != last.target
