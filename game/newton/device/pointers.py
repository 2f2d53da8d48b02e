"""Makes one pen of the mouse and any number of fingers.

The newest to come down has the pen, unless a stroke or a hold is under way, and one that starts to move takes it from
one that is still. One without the pen still counts if it lifts soon, so taps may overlap. If it stays down it is a
resting thumb, and is ignored.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from math import dist, inf
from typing import NamedTuple

from ..drawing.regions import GLASS, Point
from ..pen.press import SLOP, Press
from .controls import LiveControls
from .pen import Pen
from .state import NewtonState

_RESTING_SECONDS = 0.8
_LONGEST_PRESS_SECONDS = 3  # on a button or beside another finger, or for one that is still to keep the pen
_SMEAR = 20  # pixels that a palm may slide as it settles
_DOUBLE_TAP_SECONDS = 0.3
_SWITCH_SECONDS = 1.5  # any longer, and it is a thumb that holds the case


@dataclass
class _Touch:
    press: Press
    scene: object  # that it came down on
    came_beside_another: bool
    moved_at: float  # when it last got anywhere
    moved_to: Point


class _ButtonTap(NamedTuple):
    seconds: float
    point: Point
    target: object


class Pointers:
    def __init__(self, newton: NewtonState, controls: LiveControls, pen: Pen) -> None:
        self._newton, self._controls, self._pen = newton, controls, pen
        self._down: dict[Hashable, _Touch] = {}
        self._has_pen: Hashable = None
        self._last_tap: _ButtonTap | None = None
        self._on_switch: dict[Hashable, float] = {}  # with when each came down

    def down(self, pointer: Hashable, point: Point, held: bool = False, is_on_the_switch: bool = False) -> None:
        newton = self._newton
        if is_on_the_switch:
            self._on_switch[pointer] = newton.clock.seconds()
        if GLASS.collidepoint(point) and not (newton.is_deaf or self._falls_through(point)):
            newton.uses_keys = False
            press = self._pen.new_press(point, held)
            self._down[pointer] = _Touch(press, newton.navigator.top, bool(self._down), press.began, point)
            if not self._is_pen_busy:
                self._has_pen = pointer
                self._pen.follow(press)

    @property
    def _is_pen_busy(self) -> bool:
        """Whether it is in a stroke, or a hold on a square, and has not come to rest."""
        press, holder = self._newton.press, self._down.get(self._has_pen)
        if not (press and holder and (press.strayed or (press.held and press.square))):
            return False
        return self._newton.clock.seconds() - holder.moved_at < _LONGEST_PRESS_SECONDS

    def move(self, pointer: Hashable, point: Point) -> None:
        touch = self._down.get(pointer)
        has_moved = touch and dist(point, touch.moved_to) > SLOP
        if touch and has_moved:
            touch.moved_at, touch.moved_to = self._newton.clock.seconds(), point
        if pointer == self._has_pen:
            self._pen.move(point)
        elif touch:
            self._pen.time(touch.press)
            touch.press.move(point)
            if has_moved and touch.press.strayed and self._gives_way_to(touch.press) and self._hand_pen_to(touch):
                self._has_pen = pointer

    def _gives_way_to(self, rival: Press) -> bool:
        """Whether the pen is free for a touch that moves. A short stroke that had stopped was a palm settling."""
        press = self._newton.press
        if not (press and press.strayed and self._is_pen_busy):
            return True
        return self._down[self._has_pen].moved_at < rival.began and press.reach < _SMEAR < rival.reach

    def up(self, pointer: Hashable, point: Point, may_rest: bool = False) -> None:
        newton = self._newton
        self.move(pointer, point)
        touch = self._down.pop(pointer, None)
        if pointer == self._has_pen:
            self._has_pen = None
            is_old = touch and not touch.press.strayed and self._age(touch.press) > _LONGEST_PRESS_SECONDS
            if may_rest and touch and is_old and (newton.pressed_control or touch.came_beside_another):
                newton.drop_pen()
            self._lift(point)
        elif touch and self._age(touch.press) < _RESTING_SECONDS:
            if self._hand_pen_to(touch):
                self._lift(point)
            holder = self._down.get(self._has_pen)
            if holder and holder.press.held and not holder.press.strayed and holder.press.began < touch.press.began:
                self._has_pen = None  # it was a thumb after all: the tap came from the pen
            elif holder:
                self._hand_pen_to(holder)
        if newton.clock.seconds() - self._on_switch.pop(pointer, -inf) < _SWITCH_SECONDS:
            newton.slide_switch()

    def cancel(self, pointer: Hashable) -> None:
        """Drop one that is down, as if it had never been."""
        self._down.pop(pointer, None)
        self._on_switch.pop(pointer, None)
        if pointer == self._has_pen:
            self._has_pen = None
            self._newton.drop_pen()

    def forget(self) -> None:
        """Drop all that are down: their lifts will never arrive."""
        self._down, self._on_switch, self._has_pen = {}, {}, None
        self._newton.drop_pen()

    def _age(self, press: Press) -> float:
        return self._newton.clock.seconds() - press.began

    def _hand_pen_to(self, touch: _Touch) -> bool:
        """Make this touch the pen. False if what it came down on has gone."""
        if touch.scene is not self._newton.navigator.top:
            return False
        self._pen.follow(touch.press)
        return True

    def _lift(self, point: Point) -> None:
        newton, self._last_tap = self._newton, None
        if newton.pressed_control:
            self._last_tap = _ButtonTap(newton.clock.seconds(), point, self._target_at(point))
        self._pen.up(point)

    def _target_at(self, point: Point) -> object:
        control = self._controls.at(point)
        return self._newton.navigator.top, control and control.identity

    def _falls_through(self, point: Point) -> bool:
        """The second half of a double tap on a button must not land on whatever has taken its place."""
        last = self._last_tap
        if not last or self._newton.clock.seconds() - last.seconds >= _DOUBLE_TAP_SECONDS:
            return False
        return dist(point, last.point) <= SLOP and self._target_at(last.point) != last.target
