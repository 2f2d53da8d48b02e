"""Marks that say win, draw or loss, and small boards that carry one."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from pygame import Rect

from game.newton.drawing import INK, PAPER, Canvas, Grey
from game.newton.ui import Action, Control, Frameless, Phrase, _
from game.rules.lgame.position import LPosition
from game.solver.lgame.table import Value, Verdict

from ..view import LView
from ..words import ByValue

_SHORT = ByValue(Phrase("win {count}", "win {count}"), Phrase("draw"), Phrase("loss {count}", "loss {count}"))
_MARK_HEIGHT = 14


def short_words(verdict: Verdict) -> str:
    return _("blocked") if verdict.plies == 0 else _SHORT(verdict)


def draw_mark(canvas: Canvas, rect: Rect, words: str, value: Value) -> None:
    """Draw a value: black for a win, framed for a draw and dotted for a loss, so that the best stand out."""
    canvas.fill(rect, INK if value is Value.WIN else PAPER, radius=4)
    if value is Value.DRAW:
        canvas.frame(rect, radius=4)
    elif value is Value.LOSS:
        canvas.grey(Rect(rect.x + 4, rect.bottom - 1, rect.width - 8, 1), Grey.LIGHT)
    canvas.text(words, rect, align="centre", colour=PAPER if value is Value.WIN else INK)


@dataclass(eq=False, repr=False)
class WorthButton(Frameless):
    value: Value

    def paint(self, canvas: Canvas) -> None:
        draw_mark(canvas, self.face, self.label, self.value)


@dataclass(eq=False, repr=False)
class SmallBoard(WorthButton):
    position: LPosition
    side: int  # that `position.mover` belongs to

    def paint(self, canvas: Canvas) -> None:
        view = LView(canvas, Rect(self.rect.topleft, (self.rect.width, self.rect.width)))
        view.position(self.position, self.side)
        mark = Rect(self.face.x, view.grid.bottom + 4, self.face.width, _MARK_HEIGHT)
        draw_mark(canvas, mark, self.label, self.value)


def small_boards(boards: Sequence[tuple[LPosition, Verdict, Action]], side: int, top: int = 20) -> list[Control]:
    """A button for each position, as large as their number allows."""
    columns = max(4 if len(boards) == 4 else 3, ceil(sqrt(len(boards))))
    width = 234 // columns
    buttons: list[Control] = []
    for place, (position, verdict, action) in enumerate(boards):
        row, column = divmod(place, columns)
        rect = Rect(4 + column * width, top + row * (width + _MARK_HEIGHT + 1), width, width + _MARK_HEIGHT + 1)
        buttons.append(SmallBoard(rect, short_words(verdict), action, verdict.value, position, side))
    return buttons
