"""Leads a player along a course: it begins each step, and knows what comes after it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.newton.ui import Action, Button, Scene, _
from game.player.puzzles import begin_puzzle
from game.player.sitting import Sitting
from game.rules.codes.parsing import parse_code
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS
from game.saves.ray_prefs import FOLLOWING
from game.solver.puzzles.practice import Idea, compose_for
from game.work import Work
from scenes.kit.app import Context

from ..board.styles import Style
from ..new_game.dealer import Dealer
from .lesson import LessonEnding, LessonScene
from .step_list import StepList
from .steps import CourseStep, GameStep, Lesson, Practice, Progress


class Course:
    def __init__(self, context: Context, style: Style, progress: Progress, dealer: Dealer) -> None:
        self._context, self._style, self.progress, self._dealer = context, style, progress, dealer
        self._navigator, self._codec = context.newton.navigator, RAY_CODECS[style.rules]

    def teach(self) -> None:
        """A newcomer goes straight into the first step, and anyone else to the list."""
        if self.progress.is_open(first := self.progress.steps[0]):
            self.begin(first)
        else:
            self.show_steps()

    def show_steps(self) -> Scene:
        self._navigator.visit(StepList, partial(StepList, self._context.newton, self.progress, self.begin))
        self._prepare(self.progress.next_step())
        return self._navigator.top

    def teach_before(self, sitting: Sitting[Round]) -> None:
        """A blank board waits, with no time on its clock, for the end of the step."""
        sitting.put_by()
        self.teach()

    def begin(self, step: CourseStep) -> None:
        if not isinstance(step, Practice):
            self._context.prefs.set(FOLLOWING, self._codec.game)
        if begun := self._context.player.find(self._codec, lambda saved: saved.step == step.id):
            self._context.places.play(begun)
        elif isinstance(step, GameStep | Practice):
            self.show_steps().work_on(self._board_for(step), partial(self._play, step))  # which shows any wait
        elif isinstance(step, Lesson):
            self.show_steps()
            onward = partial(self.next_line, step), partial(self._go_on_from, step), self._context.places.go_home
            self._show(step, None, *onward)
        else:
            self._play(step, (parse_code(step.code), Source.PRACTICE))

    def show_lesson(self, idea: str) -> None:
        """For a hint, to which it leads back."""
        if found := self.progress.lesson_on(idea):
            self._show(*found, lambda: _("Next: back to your game"), self._close_lesson, self._close_lesson)

    def _close_lesson(self) -> None:
        self._navigator.top.close()

    def _show(self, lesson: Lesson, page: int | None, line: Callable[[], str], go_on: Action, on_close: Action) -> None:
        ending = LessonEnding(line, go_on, on_close, partial(self.begin, lesson.practice))
        LessonScene(self._context.newton, self._style, self.progress, lesson, ending, page).show()

    @property
    def _put_by(self) -> Sitting[Round] | None:
        return self._context.player.find(self._codec, lambda saved: saved.is_put_by)

    def go_back(self) -> bool:
        """To the board that was put by, if there is one."""
        if sitting := self._put_by:
            self._context.places.play(sitting)
            sitting.note(is_put_by=False)
        return bool(sitting)

    def next_line(self, after: CourseStep) -> str:
        if self._put_by:
            return _("Next: back to your game")
        step = self.progress.next_step(after)
        return _("Next: {step}", step=step.name) if step else _("That was the last step.")

    def _go_on_from(self, step: CourseStep) -> None:
        """Begin the step after this one. Whatever is left of this is skipped."""
        self.progress.skip(step)
        if self.go_back():
            return
        if following := self.progress.next_step(step):
            self.begin(following)
        else:
            self.show_steps()

    def _board_for(self, step: GameStep | Practice) -> Work[tuple[Puzzle, Source]]:
        if isinstance(step, Practice) and step.idea:
            return (yield from compose_for(Idea(**step.idea), step.setup, self._context.rng)), Source.PRACTICE
        if isinstance(step, Practice) or not step.grade:
            deal, source = yield from self._dealer.deal(step.setup)
            return deal, Source.PRACTICE if isinstance(step, Practice) else source
        while not (puzzle := (yield from self._dealer.take(step.setup, step.grade))):
            yield
        return puzzle, Source.DEAL

    def _play(self, step: CourseStep, board: tuple[Puzzle, Source]) -> None:
        (sitting := begin_puzzle(self._context.player, *board)).note(step=step.id)
        self._context.places.play(sitting)

    def _prepare(self, step: CourseStep | None) -> None:
        if isinstance(step, GameStep) and step.grade:
            self._dealer.prepare(step.setup, step.grade)

    # For a round that is one of the steps

    def tip_for(self, sitting: Sitting[Round]) -> str:
        step = self.progress.step(sitting.saved.step)
        return _(step.tip) if step and step.tip else ""

    def follow(self, sitting: Sitting[Round]) -> None:
        """Note a win, and get the next board ready. Call this when the round opens, and when it ends."""
        if (step := self.progress.step(sitting.saved.step)) in self.progress.steps:
            if _is_won(sitting):
                self.progress.learn(step.id)
            self._prepare(step if sitting.round.is_over and not _is_won(sitting) else self.progress.next_step(step))

    def offer_after(self, sitting: Sitting[Round]) -> tuple[Button, str] | None:
        """What its ending leads to: the next step, or after a loss another try. With a line that says so."""
        step = self.progress.step(sitting.saved.step)
        if not step:
            return None
        if isinstance(step, Practice):
            return Button(_("Another"), partial(self.begin, step), "s"), _("Practice sets no record.")
        leave = partial(self.leave, step, sitting)
        if _is_won(sitting):
            return Button(_("Next"), leave, "return"), self.next_line(step)
        return Button(_("Again"), leave, "return"), _("See Review, or try another.")

    def leave(self, step: CourseStep, sitting: Sitting[Round]) -> None:
        self._context.places.go_home()
        if _is_won(sitting):
            self._go_on_from(step)
        else:
            self.begin(step)


def _is_won(sitting: Sitting[Round]) -> bool:
    return bool(sitting.saved.ending and sitting.saved.ending.finish is Finish.WIN)
