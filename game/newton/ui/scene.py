"""What the device asks of anything that it shows."""

from __future__ import annotations

from collections.abc import Hashable
from enum import Enum
from typing import TYPE_CHECKING

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.regions import SCREEN, Point
from ..pen.press import Press
from .controls import Control

if TYPE_CHECKING:
    from ..device.newton import Newton


class Icon(Enum):
    NAMES = "Names"
    DATES = "Dates"
    EXTRAS = "Extras"
    UP = "Up"
    OVERVIEW = "Overview"
    DOWN = "Down"
    UNDO = "Undo"
    FIND = "Find"
    ASSIST = "Assist"


class Scene:
    """A screen or a slip. Override what you need: every method has a default."""

    rect = SCREEN  # the part of the screen that it covers

    def __init__(self, newton: Newton) -> None:
        self.newton = newton

    @property
    def press(self) -> Press | None:
        """The pen, while it is down on this scene."""
        return self.newton.press if self.newton.stack.top is self else None

    def close(self) -> None:
        self.newton.stack.remove(self)

    def draw(self, canvas: Canvas) -> None:
        """Draw all but the controls, on blank paper."""

    def controls(self) -> list[Control]:
        return []

    def squares(self) -> list[Rect]:
        """Where the keyboard's cursor can stand, besides on the controls."""
        return []

    def square_at(self, point: Point) -> Rect | None:
        """The area within which a press that starts at `point` may wander and still be a tap."""
        return next((square for square in self.squares() if square.collidepoint(point)), None)

    def leaves_ink(self, press: Press) -> bool:
        return True

    def on_tap(self, point: Point) -> None: ...

    def on_hold(self, point: Point) -> None:
        """The pen has lifted after a hold. Where holds mean nothing, this is just a slow tap."""
        self.on_tap(point)

    def on_stroke(self, press: Press) -> None: ...

    def on_icon(self, icon: Icon) -> bool:
        """True if the scene has dealt with it."""
        return False

    def on_key(self, key: str, cursor: Point | None) -> bool:
        """True if the scene has dealt with it."""
        return False

    def on_text(self, text: str) -> None:
        self.newton.widgets.edit(text=text)

    def on_clock(self) -> None:
        now = self.newton.clock.now()
        self.say(f"{now:%A} {now.day} {now:%B %Y}, {now:%H:%M}")

    def on_closed(self) -> None:
        """The scene has left the stack."""

    def tick(self) -> None:
        """Called on every turn of the loop, covered or not."""

    def pulse(self) -> Hashable:
        """A value that changes whenever time alone changes the picture."""
        return None

    def say(self, line: str) -> None:
        """Tell the player something in passing."""
        self.newton.show_banner(line)

    def notify(self, text: str) -> None:
        """Tell the player something that must not be missed."""
        from .slips import Notice

        self.newton.stack.push(Notice(self.newton, text))
