"""Every move by its worth: marks that say win, draw or loss, on small boards and on the squares for a disc."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil, sqrt

from pygame import Rect

from game.newton.drawing import INK, PAPER, STATUS, Canvas, Font, Grey
from game.newton.ui import Action, Control, Frameless, Newton, Phrase, Scene, _, draw_title, ngettext
from game.rules.lgame.position import LMove, LPosition, cells_in
from game.solver.lgame.study import worth_of_places
from game.solver.lgame.table import LTable, Value, Verdict
from scenes.kit.bars import status_bar

from ..board import LView
from ..phrases import ByValue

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


_DISC_LETTERS = "AB"


class PlaceList(Scene):
    def __init__(
        self, newton: Newton, table: LTable, position: LPosition, side: int, on_pick: Callable[[int], object]
    ) -> None:
        super().__init__(newton)
        boards = [
            (replace(position, mover=piece), worth, self.closing(partial(on_pick, piece)))
            for piece, worth in worth_of_places(table, position).items()
        ]
        self._boards = small_boards(boards, side)

    def controls(self) -> list[Control]:
        return [*self._boards, *status_bar(self, [], [], self.close)]

    def draw(self, canvas: Canvas) -> None:
        draw_title(
            canvas, _("Moves"), ngettext("{count} place for the L", "{count} places for the L", len(self._boards))
        )
        canvas.text(_("Each with its best result. Tap one."), STATUS.inflate(-46, 0), align="centre")


def disc_buttons(
    view: LView, discs: int, worths: Mapping[LMove, Verdict], play: Callable[[LMove], object]
) -> list[Control]:
    """Two buttons on each free square: one for either disc."""
    buttons: list[Control] = []
    for move, worth in worths.items():
        for origin, target in zip(cells_in(discs & ~move.discs), cells_in(move.discs & ~discs), strict=True):
            which, square = cells_in(discs).index(origin), view.rect(target)
            rect = Rect(square.x + 1, square.y + 2 + which * 24, square.width - 1, 24)
            label = f"{_DISC_LETTERS[which]} {short_words(worth)}"
            buttons.append(WorthButton(rect, label, partial(play, move), worth.value))
    return buttons


def letter_discs(view: LView, discs: int) -> None:
    for letter, cell in zip(_DISC_LETTERS, cells_in(discs), strict=True):
        view.canvas.ring(view.rect(cell).center, view.pitch * 3 // 8 - 2, width=0, colour=PAPER)
        view.canvas.text(letter, view.rect(cell).move(1, 0), Font.HEADLINE, "centre")
