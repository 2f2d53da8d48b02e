"""Ordering one puzzle on paper, or a worksheet, and waiting while it is made."""

from dataclasses import replace
from functools import partial

from game.newton.drawing import Font
from game.newton.ui import Button, Nodes, Paragraph, Slip, Space, Text, _, centred, ngettext, picker
from game.player.puzzles import note_printed
from game.rules.grades import MOST_BALLS_GIVEN, MOST_ON_A_WORKSHEET, Grade
from game.rules.grid import most_balls
from game.rules.puzzle import Puzzle, Setup, can_be_given, fit_for
from game.saves.ray_prefs import USUAL_SETUPS
from game.solver.puzzles.composing import compose_several
from game.work import Work
from scenes.kit.app import Context
from scenes.kit.dialogs import Notice, Question, Wait
from scenes.kit.share.document import CantPrint, Document, send_to_print
from scenes.kit.switches import numbers

from ..board.styles import STYLES
from ..words.outcomes import GRADES
from .pages import one_puzzle, worksheet


def _print_one(context: Context, puzzle: Puzzle) -> None:
    newton = context.newton

    def make() -> Work[Document | str]:
        try:
            return (yield from one_puzzle(newton.canvas.assets, puzzle))
        except CantPrint as refusal:
            return str(refusal)

    def finish(made: Document | str) -> None:
        if isinstance(made, str):
            Notice(newton, made, _("Print")).show()
            return
        note_printed(context.player, [puzzle])
        send_to_print(newton, made)

    Wait(newton, _("Choosing the rays...")).until(make(), finish)


def print_puzzle(context: Context, puzzle: Puzzle, can_be_spoiled: bool) -> None:
    newton, go_ahead = context.newton, Button(_("Print"), partial(_print_one, context, puzzle))
    if can_be_spoiled:
        Question(newton, _("The answer is printed too, so this game\nthen sets no record."), go_ahead).show()
    else:
        go_ahead.action()


class WorksheetSlip(Slip):
    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context.newton, centred(167), _("A Worksheet"))
        if not can_be_given(setup):
            setup = USUAL_SETUPS[setup.rules]
        self._rng, self._player, self._setup = context.rng, context.player, setup
        self.grade, self.count = Grade.EASY, 4

    def fields(self) -> Nodes:
        newton, setup, words = self.newton, fit_for(self._setup, self.grade), STYLES[self._setup.rules].words
        grades, counts = {grade: GRADES[grade]() for grade in Grade}, numbers(range(1, MOST_ON_A_WORKSHEET + 1))
        balls = numbers(range(1, min(MOST_BALLS_GIVEN, most_balls(setup.rows, setup.cols)) + 1))
        about = _("The rules come first, then four puzzles to a page, and last the answers.")
        return [
            Text(words.balls_on(setup.ball_count, rows=setup.rows, cols=setup.cols), Font.BOLD, "centre"),
            Space(2),
            Paragraph(about, align="centre", height=30),
            picker(newton, _("Grade"), grades, self.grade, partial(setattr, self, "grade")),
            picker(newton, _("Puzzles"), counts, self.count, partial(setattr, self, "count")),
            picker(newton, words.balls_label(), balls, setup.ball_count, self._pick_balls),
        ]

    def _pick_balls(self, balls: int) -> None:
        self._setup = replace(self._setup, balls=balls)

    def buttons(self) -> Nodes:
        return [Button(_("Print"), self.closing(self._compose), "return")]

    def _compose(self) -> None:
        def tell(number: int) -> None:
            wait.line = _("Puzzle {number} of {count}...", number=number, count=self.count)

        wait = Wait(self.newton, _("Composing..."))
        wait.until(
            compose_several(fit_for(self._setup, self.grade), self.grade, self.count, self._rng, tell), self._print
        )

    def _print(self, puzzles: list[Puzzle]) -> None:
        newton, found = self.newton, len(puzzles)
        if not puzzles:
            Notice(newton, _("None was found in time. Try again, or another grade or board.")).show()
            return
        note_printed(self._player, puzzles)
        too_few = ngettext("This board gave only {count} puzzle.", "This board gave only {count} puzzles.", found)
        send_to_print(newton, worksheet(newton.canvas.assets, puzzles), too_few if found < self.count else "")
