"""How the L game speaks of its sides, its opponents and their records."""

from typing import NamedTuple

from game.newton.ui import Phrase, _
from game.player.player import Player
from game.player.records import Records, Table
from game.rules.codes.l_positions import in_rows
from game.rules.lgame.position import LPosition, LRefusal
from game.rules.lgame.round import BLACK, PERSON, STRIPED, TOP_LEVEL
from game.saves.codec import Finish
from game.saves.l_game import L_CODEC, LKind
from game.solver.lgame.table import Value, Verdict
from game.work import Work
from scenes.kit.app import Context
from scenes.kit.partner import tally_line
from scenes.kit.share.sending import Shareable
from scenes.kit.text.refusals import Refusals

SIDES = {BLACK: Phrase("Black"), STRIPED: Phrase("Striped")}
OPPONENTS = dict(
    enumerate([Phrase("Another person"), Phrase("Beginner"), Phrase("Casual"), Phrase("Sharp"), Phrase("Perfect")])
)
WIN_IN = Phrase("Win in {count} move", "Win in {count} moves")


def table_of(records: Records, kind: LKind) -> Table:
    return records.games[L_CODEC.game].table(kind)


def solved_of(player: Player, goal: int) -> set[str]:
    return table_of(player.records, LKind(TOP_LEVEL, goal)).puzzles_solved


def record_against(player: Player, level: int) -> str:
    if not player.has_records:
        return ""
    won, drawn, lost = (table_of(player.records, LKind(level)).outcomes[finish] for finish in Finish)
    return _(
        "Against {opponent}: {won} won, {drawn} drawn, {lost}\xa0lost.",
        opponent=OPPONENTS[level](),
        won=won,
        drawn=drawn,
        lost=lost,
    )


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


def read_their_games(context: Context, partner: str) -> Work[None]:
    if member := context.household.member(partner):
        yield from context.household.player_of(member).read_history()


def tally_with(context: Context, partner: str) -> str:
    """The tally against a partner. Each game is kept by the one who played black."""
    household, member = context.household, context.household.member(partner)
    if not (member and household.player_of(member).has_records):
        return ""
    mine, theirs = (
        table_of(player.records, LKind(PERSON, partner=other)).outcomes
        for player, other in ((context.player, partner), (household.player_of(member), household.current.id))
    )
    won, lost = mine[Finish.WIN] + theirs[Finish.LOSS], mine[Finish.LOSS] + theirs[Finish.WIN]
    return tally_line(context, (household.current.id, partner), won, mine[Finish.DRAW] + theirs[Finish.DRAW], lost)


L_REFUSALS: Refusals = {
    LRefusal.NOT_AN_L: Phrase("That is not an L."),
    LRefusal.OVERLAPS: Phrase("That L lies on another piece."),
    LRefusal.NOT_MOVED: Phrase("That L has not moved."),
    LRefusal.TWO_DISCS: Phrase("Only one disc may move."),
    LRefusal.DISC_BLOCKED: Phrase("A disc needs a free square."),
    LRefusal.EARLY_DRAW: Phrase("It is too soon for a draw."),
    LRefusal.NO_MOVE_TO_UNDO: Phrase("No move to undo."),
}
