"""The slip where two players agree on a match."""

from functools import partial

from game.newton.ui import Button, Nodes, Paragraph, Slip, Space, Text, _, centred, picker
from game.rules.match import FIRST, SECOND, Match
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.saves.matches import MATCH_PARTNER
from game.saves.ray_prefs import BLACK_BOX_SETUP
from scenes.kit.app import Context
from scenes.kit.partner import chosen_partner, partner_name
from scenes.kit.switches import numbers

from .table import go_on, tally_of

_SIDE, _BALLS = 8, range(2, 9)


class TermsSlip(Slip):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton, centred(197), _("A Match for Two"))
        chosen = context.prefs[BLACK_BOX_SETUP].ball_count
        self._context, self._balls = context, chosen if chosen in _BALLS else BLACK_BOX_SETUP.default.ball_count
        self._players = context.household.current.id, chosen_partner(context, MATCH_PARTNER)
        ids = ("", *(member.id for member in context.household.members))
        self._names = {each: partner_name(context, each, 100) for each in ids}

    def _pick_player(self, side: int, player: str) -> None:
        """Picking the other side's player swaps the two."""
        other = self._players[side if player == self._players[1 - side] else 1 - side]
        self._players = (player, other) if side == FIRST else (other, player)
        self._context.prefs.set(MATCH_PARTNER, self._players[SECOND])

    def fields(self) -> Nodes:
        rules = _(
            "Each hides balls for the other to find. A marker counts 1, and a missed ball 5. The lower count wins."
        )
        sides = [
            picker(self.newton, label, self._names, self._players[side], partial(self._pick_player, side))
            for side, label in ((FIRST, _("Hides first")), (SECOND, _("Seeks first")))
        ]
        balls = picker(self.newton, _("Balls"), numbers(_BALLS), self._balls, partial(setattr, self, "_balls"))
        tally = tally_of(self._context, self._players) or _("Players in Names keep a tally.")
        return [Paragraph(rules, height=52), *sides, balls, Space(5), Text(tally, align="centre")]

    def buttons(self) -> Nodes:
        match = Match.begin(Setup(BLACK_BOX, _SIDE, _SIDE, self._balls), self._players)
        return [Button(_("Play"), partial(go_on, self._context, match), "return")]
