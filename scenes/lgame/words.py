"""How the L game speaks of its sides and its opponents."""

from typing import NamedTuple

from game.newton.ui import Phrase, _
from game.player.player import Player
from game.rules.codes.l_positions import in_rows
from game.rules.lgame.position import LPosition
from game.rules.lgame.round import BLACK, STRIPED
from game.saves.codec import Finish
from game.saves.l_game import L_CODEC, LKind
from game.solver.lgame.table import Value, Verdict
from scenes.parts.sharing import Shareable

SIDES = {BLACK: Phrase("Black"), STRIPED: Phrase("Striped")}
OPPONENTS = dict(
    enumerate([Phrase("Another person"), Phrase("Beginner"), Phrase("Casual"), Phrase("Sharp"), Phrase("Perfect")])
)
WIN_IN = Phrase("Win in {count} move", "Win in {count} moves")


def record_against(player: Player, level: int) -> str:
    if not player.has_records:
        return ""
    records = player.records.games[L_CODEC.game]
    won, drawn, lost = (records.table(LKind(level)).outcomes[finish] for finish in Finish)
    line = _("Against {opponent}: {won} won, {drawn} drawn, {lost} lost.")
    return line.format(opponent=OPPONENTS[level](), won=won, drawn=drawn, lost=lost)


class ByValue(NamedTuple):
    """A sentence about a verdict, in its three forms."""

    win: Phrase
    draw: Phrase
    loss: Phrase

    def __call__(self, verdict: Verdict, **blanks: object) -> str:
        return {Value.WIN: self.win, Value.DRAW: self.draw, Value.LOSS: self.loss}[verdict.value](
            verdict.moves, **blanks
        )


def share_position(position: LPosition) -> Shareable:
    return Shareable(str(position), spelt_out=in_rows(position))
