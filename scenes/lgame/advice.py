"""A live sheet's board, which says what each move that is tried on it is worth."""

from __future__ import annotations

from game.newton.drawing import Canvas
from game.newton.pen.press import Press
from game.newton.ui import Icon, Newton, Phrase, _
from game.rules.lgame import LPosition
from game.rules.lround import BLACK
from game.solver.lstudy import worth_of_places
from game.solver.ltable import LTable

from ..pages.sheets import PICTURE, Sheet
from .turn import Turn
from .view import LView
from .words import ByValue

_WORTH = ByValue(
    Phrase("That wins in {count} move.", "That wins in {count} moves."),
    Phrase("That is safe: a draw."),
    Phrase("That loses in {count} move.", "That loses in {count} moves."),
)


class TrialBoard:
    def __init__(self, newton: Newton, table: LTable, sheet: Sheet) -> None:
        self._table, self._position = table, LPosition.parse(sheet["board"])
        self.area = Turn(newton, LView(newton.canvas, PICTURE), self._position, BLACK, has_done=False)
        self.area.line = _(sheet["try"])

    @property
    def line(self) -> str:
        move = self.area.move
        if not move or self.area.lifted:
            return self.area.line
        worth, best = self._table.after(self._position, move), worth_of_places(self._table, self._position)[move.piece]
        return _WORTH(worth) if worth.value is best.value else " ".join([_WORTH(worth), _("Try a disc.")])

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        self.area.draw(canvas, press)

    def on_icon(self, icon: Icon) -> bool:
        return self.area.on_icon(icon)
