"""The tally between two people at the L game."""

from collections.abc import Generator

from game.rules.lgame.round import PERSON
from game.saves.codec import Finish
from game.saves.l_game import L_CODEC, LKind
from scenes.context import Context
from scenes.parts.partner import tally_line


def read_their_games(context: Context, partner: str) -> Generator[None, None, None]:
    if member := context.household.member(partner):
        yield from context.household.player_of(member).read_history()


def tally_with(context: Context, partner: str) -> str:
    """The tally against a partner. Each game is kept by the one who played black."""
    household, member = context.household, context.household.member(partner)
    if not (member and household.player_of(member).has_records):
        return ""
    mine, theirs = (
        player.records.games[L_CODEC.game].table(LKind(PERSON, partner=other)).outcomes
        for player, other in ((context.player, partner), (household.player_of(member), household.current.id))
    )
    won, lost = mine[Finish.WIN] + theirs[Finish.LOSS], mine[Finish.LOSS] + theirs[Finish.WIN]
    return tally_line(context, (household.current.id, partner), won, mine[Finish.DRAW] + theirs[Finish.DRAW], lost)
