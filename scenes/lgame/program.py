"""The L game as an app. It owns the solved table, which is worked out when first needed."""

from game.newton.ui import Scene, _
from game.rules.lgame import LMove, LPosition
from game.rules.lround import BLACK
from game.saves.l_game import L_CODEC
from game.solver.ltable import solve
from game.solver.work import SharedWork

from ..context import Context
from ..pages.sheets import PICTURE, HelpSheets, Sheet
from .card import LCard
from .play import LPlayScene
from .start import LStart
from .turn import Turn
from .view import LView


class LGame:
    def __init__(self, context: Context) -> None:
        self._context, self._table = context, SharedWork(solve)

    def open(self) -> Scene:
        context = self._context
        context.newton.jobs.start(self, self._table.answer())
        match = context.player.current(L_CODEC)
        return LPlayScene(context, match, self._table) if match else LStart(context, self._table)

    def help(self) -> HelpSheets:
        return HelpSheets(self._context.newton, "lgame", self._figure)

    def _figure(self, sheet: Sheet) -> Turn:
        newton = self._context.newton
        turn = Turn(newton, LView(newton.canvas, PICTURE), LPosition.parse(sheet["board"]), BLACK, has_done=False)
        if "drawn" in sheet:
            turn.choose(LMove.parse(sheet["drawn"]).piece)
        turn.line = _(sheet["try"]) if "try" in sheet else _("Try it: draw the black L somewhere new.")
        return turn

    def card(self) -> LCard:
        return LCard(self._context.newton, self._context.player.records.games[L_CODEC.game], self._table)
