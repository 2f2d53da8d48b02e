"""The other person in a game for two, and the tally between them."""

from collections.abc import Generator
from functools import partial

from pygame import Rect

from game.newton.ui import Action, Command, Control, Slip, _, centred
from game.player.names import MOST_PLAYERS
from game.rules.lround import PERSON
from game.saves.codec import Finish
from game.saves.l_game import L_CODEC, L_PARTNER, LKind

from ...context import Context
from ...parts.name_button import name_button


def partner_name(context: Context, partner: str, width: int) -> str:
    member = context.household.member(partner)
    return context.newton.canvas.cut_to_fit(context.household.name_of(member), width) if member else _("A guest")


def chosen_partner(context: Context) -> str:
    """The chosen partner's id, or "" for a guest."""
    return next((member.id for member in context.household.others if member.id == context.prefs[L_PARTNER]), "")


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
    return _("{me} {won}, {them} {lost}, drawn {drawn}.").format(
        me=partner_name(context, household.current.id, 58),
        them=partner_name(context, partner, 58),
        won=mine[Finish.WIN] + theirs[Finish.LOSS],
        lost=mine[Finish.LOSS] + theirs[Finish.WIN],
        drawn=mine[Finish.DRAW] + theirs[Finish.DRAW],
    )


class PartnerSlip(Slip):
    def __init__(self, context: Context, on_pick: Action) -> None:
        self._ids = ["", *(member.id for member in context.household.others)]
        super().__init__(context.newton, centred(54 + 21 * len(self._ids[:MOST_PLAYERS])), _("Who plays striped?"))
        self._context, self._on_pick, self._first = context, on_pick, 0

    def commands(self) -> list[Command]:
        return [Command(_("More"), self._show_more, "m")] if len(self._ids) > MOST_PLAYERS else []

    def _show_more(self) -> None:
        self._first = self._first + MOST_PLAYERS if self._first + MOST_PLAYERS < len(self._ids) else 0

    def _pick(self, partner: str) -> None:
        self._context.prefs.set(L_PARTNER, partner)
        self.close()
        self._on_pick()

    def fields(self) -> list[Control]:
        context, row = self._context, Rect(self.body.topleft, (self.body.width, 21))
        return [
            name_button(
                row.move(0, 21 * place),
                partner_name(context, each, 200),
                partial(self._pick, each),
                each == chosen_partner(context),
            )
            for place, each in enumerate(self._ids[self._first :][:MOST_PLAYERS])
        ]
