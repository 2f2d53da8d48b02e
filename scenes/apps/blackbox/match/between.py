"""The screens of a match that show no board: handing the Newton over, and the card at the end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Button, Column, Group, Node, Row, Scene, Text, _
from game.rules.match import FIRST, SECOND, Match, count_of
from scenes.kit import charts
from scenes.kit.app import Context
from scenes.kit.bars import app_bar, big_buttons, headline, note
from scenes.kit.dialogs import Question

from .table import go_on, match_of, name_of, tally_of, tell_count


def end_button(context: Context) -> Button:
    end = Button(_("End Match"), partial(go_on, context, None), "q")

    def ask() -> None:
        context.newton.navigator.cover(Question(context.newton, _("End this match, with no result?"), [end]))

    return replace(end, action=ask)


class HandOver(Scene):
    """It stands before each turn, after a restart too, so that a board is shown only to whoever asks for it."""

    def __init__(self, context: Context, make_turn: Callable[[], Scene]) -> None:
        super().__init__(context.newton)
        self._context, self._make_turn = context, make_turn

    def _on_ready(self) -> None:
        """Whoever picks the Newton up may tap Ready, so balls that are placed already take a second word."""
        context, match = self._context, match_of(self._context)
        if match.seeking or not match.hiding.balls:
            self._begin()
            return
        question = _("Hidden balls lie under this cover.\nOnly {name} may look.")
        text, uncover = question.format(name=name_of(context, match.hider, 90)), Button(_("Uncover"), self._begin, "g")
        self.newton.navigator.cover(Question(self.newton, text, [uncover], refusal=_("Leave It")))

    def _begin(self) -> None:
        self.newton.navigator.replace(self, self._make_turn())

    def view(self) -> Node:
        context, match = self._context, match_of(self._context)
        aside = _("The count to beat: {count}").format(count=count_of(match.done[0])) if match.done else ""
        if not match.seeking:
            aside = _("{name} looks away.").format(name=name_of(context, match.seeker, 110, Font.PLAIN))
        return Group(
            [
                note(_("Round {number} of 2").format(number=len(match.done) + 1), 84),
                headline(name_of(context, match.seeker if match.seeking else match.hider, 232, Font.HEADLINE), 104),
                note(_("Your turn to seek.") if match.seeking else _("Your turn to hide."), 136, Font.BOLD),
                note(aside, 156),
                big_buttons(Button(_("Ready"), self._on_ready, "return"), y=196),
                app_bar(self, context.places, [end_button(context)]),
            ]
        )


class FinalCard(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._context = context

    def view(self) -> Node:
        context, match = self._context, match_of(self._context)
        again = Button(_("Again"), partial(go_on, context, Match.begin(match.setup, match.players)))
        verdict, tally = _("A draw."), tally_of(context, match.players)
        if match.winner is not None:
            verdict = _("{name} wins!").format(name=name_of(context, match.winner, 130, Font.HEADLINE))
        return Group(
            [
                headline(verdict, 44),
                Column([self._score(match, side) for side in (FIRST, SECOND)], gap=10, at=Rect(12, 92, 216, 122)),
                *([charts.rule_at(232), note(tally, 242)] if tally else []),
                big_buttons(again, Button(_("Done"), partial(go_on, context, None), "return")),
                app_bar(self, context.places),
            ]
        )

    def _score(self, match: Match, side: int) -> Node:
        round_, name = match.round_of(side), name_of(self._context, side, 150, Font.TITLE)
        line = Row([Text(name, Font.TITLE), Text(str(count_of(round_)), Font.HEADLINE, "right")], height=24)
        frame = partial(Canvas.frame, width=3 if side == match.winner else 1, radius=7)
        return Column([line, Text(tell_count(round_))], gap=4, pad=(10, 5), ground=frame, height=56)
