"""The slip where two players agree on a match."""

from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Control, Slip, _, centred, picker
from game.rules.duel import Duel
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.saves.duels import DUEL_PARTNER
from game.saves.ray_prefs import BLACK_BOX_SETUP

from ...context import Context
from ...parts.partner import chosen_partner, partner_name, partner_picker
from .table import go_on, tally_with

_SIDE, _BALLS = 8, range(2, 9)


class TermsSlip(Slip):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton, centred(176), _("A Match for Two"))
        chosen = context.prefs[BLACK_BOX_SETUP].ball_count
        self._context, self._balls = context, chosen if chosen in _BALLS else BLACK_BOX_SETUP.default.ball_count

    @property
    def _partner(self) -> str:
        return chosen_partner(self._context, DUEL_PARTNER)

    def _pick_balls(self, balls: int) -> None:
        self._balls = balls

    def fields(self) -> list[Control]:
        context, row = self._context, Rect(self.body.x, self.body.y + 52, self.body.width, 21)
        pick_partner = partial(context.prefs.set, DUEL_PARTNER)
        against = _("{name} against").format(name=partner_name(context, context.household.current.id, 66, Font.BOLD))
        return [
            picker(self.newton, row, _("Balls"), {each: str(each) for each in _BALLS}, self._balls, self._pick_balls),
            partner_picker(context, row.move(0, 21), against, DUEL_PARTNER, pick_partner),
        ]

    def commands(self) -> list[Command]:
        duel = Duel.begin(Setup(BLACK_BOX, _SIDE, _SIDE, self._balls), self._partner)
        return [Command(_("Play"), partial(go_on, self._context, duel), "return")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body
        rules = _(
            "Each hides balls for the other to find. A marker counts 1, and a missed ball 5. The lower count wins."
        )
        canvas.paragraph(rules, body.move_to(height=48))
        tally = tally_with(self._context, self._partner) or _("Players in Names keep a tally.")
        canvas.text(tally, Rect(body.x, body.y + 99, body.width, 12), align="centre")
