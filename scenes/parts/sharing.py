"""What a scene has to send, and showing its code."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, runtime_checkable

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.rules.puzzle import Puzzle
from game.rules.short_code import grouped


class Shareable(NamedTuple):
    code: str
    result: Callable[[], str] | None = None  # its line, unsigned
    spelt_out: str = ""  # shown in place of the code
    puzzle: Puzzle | None = None  # of rays, which can be printed
    can_be_spoiled: bool = False  # by a look at its answer


def share_puzzle(puzzle: Puzzle, result: Callable[[], str] | None = None) -> Shareable:
    return Shareable(grouped(puzzle.code), result, puzzle=puzzle)


@runtime_checkable
class Sharer(Protocol):
    """A scene that has something for Find to send."""

    def shareable(self) -> Shareable | None: ...


def draw_code(canvas: Canvas, code: str, box: Rect) -> None:
    """Draw a code as large as fits, since it may be read aloud."""
    font = next((font for font in (Font.TITLE, Font.BOLD) if canvas.width_of(code, font) <= box.width), None)
    if font:
        canvas.text(code, box, font, "centre")
    else:
        middle = code.index("-", len(code) // 2 - 2) + 1
        canvas.paragraph(f"{code[:middle]}\n{code[middle:]}", box, Font.BOLD, "centre")
