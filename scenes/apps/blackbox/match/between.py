"""The screens of a match that show no board: its terms, handing the Newton over, and the card at the end."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import (
    Button,
    Column,
    Node,
    Nodes,
    Paragraph,
    Row,
    Scene,
    Screen,
    Slip,
    Space,
    Text,
    _,
    centred,
    picker,
)
from game.rules.match import FIRST, SECOND, Match, count_of
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.saves.matches import MATCH_PARTNER
from game.saves.ray_prefs import BLACK_BOX_SETUP
from scenes.kit import charts
from scenes.kit.app import Context
from scenes.kit.bars import app_bar, big_button, headline, note, status_bar
from scenes.kit.dialogs import Question
from scenes.kit.partner import chosen_partner, partner_name
from scenes.kit.switches import numbers

from .table import Table, begin_match, tally_of, tell_count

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
        setup = Setup(BLACK_BOX, _SIDE, _SIDE, self._balls)
        return [Button(_("Play"), partial(begin_match, self._context, setup, self._players), "return")]


class HandOver(Scene):
    """It stands before each turn, after a restart too, so that a board is shown only to whoever asks for it."""

    def __init__(self, table: Table, make_turn: Callable[[], Scene]) -> None:
        super().__init__(table.context.newton)
        self._table, self._make_turn = table, make_turn

    def _begin(self) -> None:
        self.newton.navigator.replace(self, self._make_turn())

    def _on_ready(self) -> None:
        """Whoever picks the Newton up may tap Ready, so balls that are placed already take a second word."""
        table, match = self._table, self._table.match
        if match.seeking or not match.hiding.balls:
            self._begin()
            return
        text = _("Hidden balls lie under this cover.\nOnly {name} may look.", name=table.name_of(match.hider, 90))
        Question(self.newton, text, Button(_("Uncover"), self._begin, "g")).show()

    def view(self) -> Screen:
        table, match = self._table, self._table.match
        aside = _("The count to beat: {count}", count=count_of(match.done[0])) if match.done else ""
        if not match.seeking:
            aside = _("{name} looks away.", name=table.name_of(match.seeker, 110, Font.PLAIN))
        return Screen(
            None,
            [
                note(table.describe()[1], 84),
                headline(table.name_of(match.seeker if match.seeking else match.hider, 232, Font.HEADLINE), 104),
                note(_("Your turn to seek.") if match.seeking else _("Your turn to hide."), 136, Font.BOLD),
                note(aside, 156),
                big_button(Button(_("Ready"), self._on_ready, "return"), y=196),
            ],
            bar=app_bar(self, table.context.places, [table.end_button()]),
        )


class FinalCard(Scene):
    def __init__(self, table: Table) -> None:
        super().__init__(table.context.newton)
        self._table = table

    def view(self) -> Screen:
        table, match = self._table, self._table.match
        again = Button(_("Again"), partial(begin_match, table.context, match.setup, match.players), "return")
        verdict, tally = _("A draw."), tally_of(table.context, match.players)
        if match.winner is not None:
            verdict = _("{name} wins!", name=table.name_of(match.winner, 130, Font.HEADLINE))
        return Screen(
            headline(verdict, 44),
            [
                Column([self._score(match, side) for side in (FIRST, SECOND)], gap=10, at=Rect(12, 92, 216, 122)),
                *([charts.rule_at(232), note(tally, 242)] if tally else []),
                big_button(again),
            ],
            bar=status_bar(self, on_close=table.context.places.go_home),
        )

    def _score(self, match: Match, side: int) -> Node:
        round_, name = match.round_of(side), self._table.name_of(side, 150, Font.TITLE)
        line = Row([Text(name, Font.TITLE), Text(str(count_of(round_)), Font.HEADLINE, "right")], height=24)
        frame = partial(Canvas.frame, width=3 if side == match.winner else 1, radius=7)
        return Column([line, Text(tell_count(round_))], gap=4, pad=(10, 5), ground=frame, height=56)
