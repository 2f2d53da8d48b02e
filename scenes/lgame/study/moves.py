"""Every move by its value: first the places for the L, and then the squares for a disc."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import PAPER, STATUS, Canvas, Font
from game.newton.ui import Control, Newton, Scene, _, draw_title, ngettext
from game.rules.lgame.position import LMove, LPosition, cells_in
from game.solver.lgame.study import worth_of_places
from game.solver.lgame.table import LTable, Verdict
from scenes.parts.status_bar import status_bar

from ..view import LView
from .worth import WorthButton, short_words, small_boards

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
