"""Leads a player along a course: it begins each step, and knows what comes after it."""

from __future__ import annotations

from functools import partial

from game.newton.ui import Button, Scene, _
from game.player.puzzles import begin_puzzle
from game.player.sitting import Sitting
from game.rules.codes.parsing import parse_code
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS
from game.work import Work
from scenes.kit.app import Context

from ..board.styles import Style
from ..new_game.dealer import Dealer
from .lesson import LessonEnding, LessonScene
from .step_list import StepList
from .steps import CourseStep, GameStep, Lesson, Progress


class Course:
    def __init__(self, context: Context, style: Style, progress: Progress, dealer: Dealer) -> None:
        self._context, self._style, self.progress, self._dealer = context, style, progress, dealer
        self._navigator = context.newton.navigator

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

    def begin(self, step: CourseStep, unlike: Puzzle | None = None) -> None:
        newton = self._context.newton
        if begun := self._context.player.find(RAY_CODECS[self._style.rules], lambda saved: saved.step == step.id):
            self._context.places.play(begun)
        elif step.codes:
            puzzles = [*map(parse_code, step.codes)]
            place = puzzles.index(unlike) + 1 if unlike in puzzles else 0
            self._play(step, (puzzles[place % len(puzzles)], Source.PRACTICE))
        elif isinstance(step, GameStep):
            step_list = self.show_steps()  # which shows any wait
            newton.jobs.start(step_list, self._board_for(step), partial(self._play, step))
        elif isinstance(step, Lesson):
            self.show_steps()
            ending = LessonEnding(
                partial(self.progress.next_line, step), partial(self.go_on_from, step), self._context.places.go_home
            )
            LessonScene(newton, self._style, self.progress, step, ending=ending).show()

    def go_on_from(self, step: CourseStep) -> None:
        """Begin the step after this one. Whatever is left of this is skipped."""
        self.progress.skip(step)
        if following := self.progress.next_step(step):
            self.begin(following)
        else:
            self.show_steps()

    def _board_for(self, step: GameStep) -> Work[tuple[Puzzle, Source]]:
        if not step.grade:
            return (yield from self._dealer.deal(step.setup))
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
        if step := self.progress.step(sitting.saved.step):
            if _is_won(sitting):
                self.progress.learn(step.id)
            self._prepare(step if sitting.round.is_over and not _is_won(sitting) else self.progress.next_step(step))

    def offer_after(self, sitting: Sitting[Round]) -> tuple[Button, str] | None:
        """What its ending leads to: the next step, or after a loss another try. With a line that says so."""
        step = self.progress.step(sitting.saved.step)
        if not step:
            return None
        leave = partial(self.leave, step, sitting)
        if _is_won(sitting):
            return Button(_("Next"), leave, "return"), self.progress.next_line(step)
        return Button(_("Again"), leave, "return"), _("See Review, or try another.")

    def leave(self, step: CourseStep, sitting: Sitting[Round]) -> None:
        self._context.places.go_home()
        if _is_won(sitting):
            self.go_on_from(step)
        else:
            self.begin(step, unlike=sitting.round.puzzle)


def _is_won(sitting: Sitting[Round]) -> bool:
    return bool(sitting.saved.ending and sitting.saved.ending.finish is Finish.WIN)
