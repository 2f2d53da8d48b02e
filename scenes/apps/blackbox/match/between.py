"""The screens of a match that show no board: handing the Newton over, and the card at the end."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Button, Command, Control, Scene, _
from game.rules.match import FIRST, SECOND, Match, count_of
from scenes.kit import bars as masthead
from scenes.kit import charts
from scenes.kit.app import Context
from scenes.kit.bars import app_bar
from scenes.kit.dialogs import Question

from .table import go_on, match_of, name_of, tally_of, tell_count


def end_command(context: Context) -> Command:
    end = Command(_("End Match"), partial(go_on, context, None), "q")

    def ask() -> None:
        context.newton.navigator.cover(Question(context.newton, _("End this match, with no result?"), [end]))

    return end._replace(action=ask)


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
        text, uncover = question.format(name=name_of(context, match.hider, 90)), Command(_("Uncover"), self._begin, "g")
        self.newton.navigator.cover(Question(self.newton, text, [uncover], refusal=_("Leave It")))

    def _begin(self) -> None:
        self.newton.navigator.replace(self, self._make_turn())

    def controls(self) -> list[Control]:
        ready = Button(Rect(70, 196, 100, 30), _("Ready"), self._on_ready, key="return")
        return [ready, *app_bar(self, self._context.places, [end_command(self._context)])]

    def draw(self, canvas: Canvas) -> None:
        context, match = self._context, match_of(self._context)
        masthead.draw_note(canvas, _("Round {number} of 2").format(number=len(match.done) + 1), 84)
        whose = name_of(context, match.seeker if match.seeking else match.hider, 232, Font.HEADLINE)
        canvas.text(whose, Rect(0, 104, 240, 24), Font.HEADLINE, "centre")
        masthead.draw_note(
            canvas, _("Your turn to seek.") if match.seeking else _("Your turn to hide."), 136, Font.BOLD
        )
        if not match.seeking:
            masthead.draw_note(
                canvas, _("{name} looks away.").format(name=name_of(context, match.seeker, 110, Font.PLAIN)), 156
            )
        elif match.done:
            masthead.draw_note(canvas, _("The count to beat: {count}").format(count=count_of(match.done[0])), 156)


class FinalCard(Scene):
    def __init__(self, context: Context) -> None:
        super().__init__(context.newton)
        self._context = context

    def controls(self) -> list[Control]:
        context, match = self._context, match_of(self._context)
        again = Command(_("Again"), partial(go_on, context, Match.begin(match.setup, match.players)))
        done = Command(_("Done"), partial(go_on, context, None), "return")
        return [*masthead.big_buttons([again, done]), *app_bar(self, context.places)]

    def draw(self, canvas: Canvas) -> None:
        context, match = self._context, match_of(self._context)
        verdict = _("A draw.")
        if match.winner is not None:
            verdict = _("{name} wins!").format(name=name_of(context, match.winner, 130, Font.HEADLINE))
        canvas.text(verdict, Rect(0, 44, 240, 24), Font.HEADLINE, "centre")
        for side in (FIRST, SECOND):
            round_, card = match.round_of(side), Rect(12, 92 + 66 * side, 216, 56)
            canvas.frame(card, width=3 if side == match.winner else 1, radius=7)
            canvas.text(name_of(context, side, 150, Font.TITLE), Rect(22, card.y + 9, 150, 16), Font.TITLE)
            canvas.text(str(count_of(round_)), Rect(172, card.y + 5, 46, 24), Font.HEADLINE, "right")
            canvas.text(tell_count(round_), Rect(22, card.y + 33, 196, 12))
        if tally := tally_of(context, match.players):
            charts.draw_rule(canvas, 232)
            masthead.draw_note(canvas, tally, 242)
