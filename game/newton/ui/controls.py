"""What a control is. A scene lists its controls afresh for every frame."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import ClassVar

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.regions import Point

Action = Callable[[], object]


@dataclass(eq=False, repr=False)
class Control:
    """Anything with a place on the screen that takes a whole press for itself."""

    rect: Rect
    takes_text: ClassVar[bool] = False
    takes_pen: ClassVar[bool] = True
    destroys: ClassVar[bool] = False  # with no question, so a key presses it only if the cursor was just aimed at it
    is_read_when_held: ClassVar[bool] = False  # it looks like plain words, so a hold must not change it

    @property
    def identity(self) -> Hashable:
        """Tells that a control in this frame is one from an earlier frame."""
        return self

    @property
    def home(self) -> Rect | None:
        """Where the keys' cursor starts, if it is on this control."""
        return None

    @property
    def words(self) -> str:
        """What large type says for it."""
        return ""

    def stops(self) -> list[Rect]:
        """Where the keys' cursor can stand."""
        return [self.rect]

    def draw(self, canvas: Canvas, pen: Point | None) -> None:
        """Draw it. `pen` is given while a press that began here lasts."""
        raise NotImplementedError

    def draw_covered(self, canvas: Canvas) -> None:
        """Draw what should still show while a slip hides some of it."""

    def pen_down(self, point: Point) -> None: ...

    def pen_move(self, point: Point) -> None: ...

    def pen_up(self, point: Point) -> Action | None:
        """What this lift asks for."""

    def on_key(self, key: str, cursor: Point | None) -> bool:
        return False

    def scroll(self, steps: int, by_page: bool = False) -> bool:
        """Scroll its contents. False if it doesn't scroll."""
        return False

    def close(self) -> None:
        """Let go of what it holds, if it is kept from frame to frame."""


@dataclass(eq=False, repr=False)
class Paragraph(Control):
    text: str
    takes_pen = False

    def stops(self) -> list[Rect]:
        return []

    def draw(self, canvas: Canvas, pen: Point | None) -> None:
        canvas.paragraph(self.text, self.rect)
