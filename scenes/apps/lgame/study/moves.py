"""Every move by its worth: marks that say win, draw or loss, on small boards and on the squares for a disc."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, sqrt

from pygame import Rect

from game.newton.drawing import INK, PAPER, SCREEN, STATUS, Canvas, Font, Grey
from game.newton.ui import (
    Action,
    Column,
    Drawing,
    Grid,
    Group,
    Newton,
    Node,
    Nodes,
    Phrase,
    Scene,
    Screen,
    Text,
    Tile,
    TitleLine,
    _,
    joined,
    ngettext,
)
from game.rules.codes.l_positions import in_rows
from game.rules.lgame.position import LMove, LPosition, cells_in
from game.solver.lgame.study import worth_of_places
from game.solver.lgame.table import LTable, Value, Verdict
from scenes.kit.bars import status_bar
from scenes.kit.text.figures import cell_label

from ..board import LBoard, pieces_of
from ..phrases import ByValue

_SHORT = ByValue(Phrase("win {count}", "win {count}"), Phrase("draw"), Phrase("loss {count}", "loss {count}"))
_MARK_HEIGHT = 14


def short_words(verdict: Verdict) -> str:
    return _("blocked") if verdict.plies == 0 else _SHORT(verdict)


def _mark(words: str, value: Value, height: int | None = None) -> Node:
    """Black for a win, framed for a draw and dotted for a loss, so that the best stand out."""

    def ground(canvas: Canvas, rect: Rect) -> None:
        canvas.fill(rect, INK if value is Value.WIN else PAPER, radius=4)
        if value is Value.DRAW:
            canvas.frame(rect, radius=4)
        elif value is Value.LOSS:
            canvas.grey(Rect(rect.x + 4, rect.bottom - 1, rect.width - 8, 1), Grey.LIGHT)

    return Group(
        [Text(words, align="centre", colour=PAPER if value is Value.WIN else INK)], ground=ground, height=height
    )


def worth_button(label: str, action: Action, value: Value, at: Rect, key: str | None = None, where: str = "") -> Node:
    return Tile(label, action, key, face=Group([_mark(label, value)], pad=(1, 1)), state=where, at=at)


def small_boards(canvas: Canvas, boards: Sequence[tuple[LPosition, Verdict, Action]], side: int, top: int = 20) -> Node:
    """A button for each position, as large as their number allows. `side` is the one to move."""
    columns = max(4 if len(boards) == 4 else 3, ceil(sqrt(len(boards))))
    width = 234 // columns
    grid = LBoard(canvas, Rect(0, 0, width, width)).grid

    def button(position: LPosition, verdict: Verdict, action: Action) -> Node:
        def paint(canvas: Canvas, rect: Rect) -> None:
            LBoard(canvas, rect.move_to(height=width)).paint(pieces_of(position, side))

        mark = Column([_mark(short_words(verdict), verdict.value, _MARK_HEIGHT)], pad=(1, 0))
        face = Column([Drawing(paint, key=(position, side), height=grid.bottom + 4), mark])
        return Tile(short_words(verdict), action, face=face, state=in_rows(position), name=position)

    return Grid([button(*each) for each in boards], columns, (width, width + _MARK_HEIGHT + 1), at=SCREEN.move(4, top))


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
        self._boards, self._count = small_boards(newton.canvas, boards, side), len(boards)

    def view(self) -> Screen:
        title = TitleLine(_("Moves"), [ngettext("{count} place for the L", "{count} places for the L", self._count)])
        line = Text(_("Each with its best result. Tap one."), align="centre", at=STATUS.inflate(-46, 0))
        return Screen(title, [self._boards], bar=status_bar(self, [line]))


def disc_buttons(board: LBoard, discs: int, worths: Mapping[LMove, Verdict], play: Callable[[LMove], object]) -> Nodes:
    """Two buttons on each free square: one for either disc."""
    buttons = {}
    for move, worth in worths.items():
        for origin, target in zip(cells_in(discs & ~move.discs), cells_in(move.discs & ~discs), strict=True):
            which, square = cells_in(discs).index(origin), board.rect(target)
            rect = Rect(square.x + 1, square.y + 2 + which * 24, square.width - 1, 24)
            label = joined(_DISC_LETTERS[which], short_words(worth))
            buttons[target, which] = worth_button(
                label, partial(play, move), worth.value, rect, where=cell_label(target)
            )
    return [buttons[place] for place in sorted(buttons)]


def disc_letters(board: LBoard, discs: int) -> Nodes:
    def blank(canvas: Canvas, rect: Rect) -> None:
        canvas.ring(rect.move(-1, 0).center, board.pitch * 3 // 8 - 2, width=0, colour=PAPER)

    return [
        Group(
            [Text(letter, Font.HEADLINE, "centre", state=cell_label(cell))],
            ground=blank,
            at=board.rect(cell).move(1, 0),
        )
        for letter, cell in zip(_DISC_LETTERS, cells_in(discs), strict=True)
    ]
