"""Makes one pen of the mouse and any number of fingers.

The newest to come down has the pen, unless a stroke or a hold is under way, and one that starts to move takes it from
one that is still. One without the pen still counts if it lifts soon, so taps may overlap. If it stays down it is a
resting thumb, and is ignored.

A host that knows when an event happened passes that as `at`, in seconds by any clock. A stall then changes nothing.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from math import dist, inf
from typing import NamedTuple

from pygame import Rect

from ..drawing.glass import GLASS, Point
from ..pen.press import SLOP, Press
from .controls import LiveControls
from .pen import Pen
from .state import NewtonState, Reachable

_RESTING_SECONDS = 0.8
_LONGEST_PRESS_SECONDS = 3  # on a button or beside another finger, or for one that is still to keep the pen
_SMEAR = 20  # pixels that a palm may slide as it settles
_DOUBLE_TAP_SECONDS = 0.3
_DOUBLE_TAP_REACH = 10  # pixels: less than from one square's middle to the next
_SWITCH_SECONDS = 1.5  # any longer, and it is a thumb that holds the case


@dataclass
class _Touch:
    press: Press
    scene: object  # that it came down on
    came_beside_another: bool
    moved_at: float  # when it last got anywhere
    moved_to: Point
    came_at: float  # by the host's clock
    is_held_at_once: bool


class _Tap(NamedTuple):
    at: float
    point: Point
    square: Rect | None
    button: Rect | None
    controls: set[Hashable]  # all that were there


class Pointers:
    def __init__(self, newton: NewtonState, controls: LiveControls, pen: Pen) -> None:
        self._newton, self._controls, self._pen = newton, controls, pen
        self._down: dict[Hashable, _Touch] = {}
        self._has_pen: Hashable = None
        self._last_tap: _Tap | None = None
        self._on_switch: dict[Hashable, float] = {}  # with when each came down

    def down(
        self,
        pointer: Hashable,
        point: Point,
        held: bool = False,
        is_on_the_switch: bool = False,
        at: float | None = None,
        erases: bool = False,
    ) -> None:
        newton = self._newton
        if is_on_the_switch:
            self._on_switch[pointer] = newton.clock.seconds()
        if GLASS.collidepoint(point) and not (newton.is_deaf or self._falls_through(point, self._when(at))):
            newton.uses_keys = False
            press = self._pen.new_press(point, held)
            press.erases = erases
            scene, is_beside_another = newton.navigator.top, bool(self._down)
            self._down[pointer] = _Touch(press, scene, is_beside_another, press.began, point, self._when(at), held)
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

    @property
    def is_in_mid_stroke(self) -> bool:
        press = self._newton.press
        if not press or self._newton.pressed or self._has_pen not in self._down:
            return False
        if press.strayed:
            return self._is_pen_busy
        return not press.held and self._newton.board.area.takes_ink(press.start)

    def _when(self, at: float | None) -> float:
        return self._newton.clock.seconds() if at is None else at

    def move(self, pointer: Hashable, point: Point, at: float | None = None) -> None:
        touch = self._down.get(pointer)
        if touch and at is not None and not touch.press.strayed:
            touch.press.began = self._newton.clock.seconds() - (at - touch.came_at)
            touch.press.held = touch.is_held_at_once  # to be timed afresh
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

    def up(self, pointer: Hashable, point: Point, may_rest: bool = False, at: float | None = None) -> None:
        newton = self._newton
        self.move(pointer, point, at)
        touch = self._down.pop(pointer, None)
        if pointer == self._has_pen:
            self._has_pen = None
            is_old = touch and not touch.press.strayed and self._age(touch.press) > _LONGEST_PRESS_SECONDS
            if may_rest and touch and is_old and (newton.pressed or touch.came_beside_another):
                newton.drop_pen()
            self._lift(point, at)
        elif touch and self._age(touch.press) < _RESTING_SECONDS:
            if self._hand_pen_to(touch):
                self._lift(point, at)
            holder = self._down.get(self._has_pen)
            if holder and holder.press.held and not holder.press.strayed and holder.press.began < touch.press.began:
                self._has_pen = None  # it was a thumb after all: the tap came from the pen
            elif holder:
                self._hand_pen_to(holder)
        if newton.clock.seconds() - self._on_switch.pop(pointer, -inf) < _SWITCH_SECONDS:
            newton.slide_switch()

    def cancel(self, pointer: Hashable, is_a_palm: bool = False) -> None:
        """Drop one whose lift will never arrive. Ink stays, unless it is no more than a palm might leave."""
        self._down.pop(pointer, None)
        self._on_switch.pop(pointer, None)
        if pointer == self._has_pen:
            self._has_pen, press = None, self._newton.press
            is_ink = press and press.reach > _SMEAR and self._newton.board.area.takes_ink(press.start)
            (self._pen.end_stroke if is_ink and not is_a_palm else self._newton.drop_pen)()

    def cancel_all(self) -> None:
        for pointer in [*self._down, *self._on_switch]:
            self.cancel(pointer)
        self._newton.drop_pen()

    def on_glass_moved(self) -> None:
        """A stroke ends where it was, since the rest of it would start from somewhere else."""
        self._pen.end_stroke()
        self.cancel_all()

    def _age(self, press: Press) -> float:
        return self._newton.clock.seconds() - press.began

    def _hand_pen_to(self, touch: _Touch) -> bool:
        """Make this touch the pen. False if what it came down on has gone."""
        if touch.scene is not self._newton.navigator.top:
            return False
        self._pen.follow(touch.press)
        return True

    def _lift(self, point: Point, at: float | None) -> None:
        press, control, self._last_tap = self._newton.press, self._newton.pressed, None
        if control:
            self._last_tap = _Tap(self._when(at), point, None, control.rect, {*map(self._key_of, self._controls)})
        elif press and not press.strayed:
            self._last_tap = _Tap(self._when(at), point, press.square, None, set())
        self._pen.up(point)

    def _key_of(self, control: Reachable) -> Hashable:
        return self._newton.navigator.top, control.identity

    def _falls_through(self, point: Point, at: float) -> bool:
        """The second half of a double tap must not land on the next square, or on what has taken a button's place."""
        last = self._last_tap
        if not last or at - last.at >= _DOUBLE_TAP_SECONDS:
            return False
        is_near = dist(point, last.point) <= _DOUBLE_TAP_REACH
        if not last.button:
            square = self._newton.board.area.square_at(point)
            return is_near and bool(square and last.square) and square != last.square
        if not (control := self._controls.at(point)):
            return is_near
        is_on_the_button = last.button.inflate(2 * SLOP, 2 * SLOP).collidepoint(point)
        return (is_near or is_on_the_button) and self._key_of(control) not in last.controls
