"""Assist for the games of rays. It is handed the markers and the player's marks, and nothing hidden."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from game.newton.drawing import PANEL
from game.newton.ui import Action, Command, Newton, Phrase, PickList, _
from game.rules.marks import Marks
from game.rules.moves import Move
from game.rules.puzzle import Setup
from game.rules.rays import Clues
from game.solver import coach
from game.solver.coach import Odds
from game.solver.shots import Advice
from game.solver.teacher import Teacher, squares_in
from game.solver.work import SharedWork, Work

from ...match.coach import Coach
from . import hinting, layouts
from .easel import Easel, Frame


class Topic(Enum):
    HINT = Phrase("A hint")
    SHOT = Phrase("Where to fire")
    ANOTHER = Phrase("Could another layout fit?")
    SHADES = Phrase("Shades of chance")


class Assist(Coach):
    stays_put = True

    def __init__(
        self,
        newton: Newton,
        setup: Setup,
        known: Callable[[], tuple[Clues, Marks]],
        act: Callable[[Move], object],
        show_lesson: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__(newton)
        self._setup, self._known, self._act = setup, known, act
        self._show_lesson = show_lesson
        self.other_help = self._list_topics
        self.topic, self.frames = Topic.HINT, list[Frame]()
        self._marks: Marks | None = None
        self._is_whole = False  # all the frames have been worked out
        self._skips_check = False
        self._forget(known()[0])

    def _forget(self, clues: Clues) -> None:
        """These last until the next shot."""
        self._easel, self._teacher = Easel(self._setup, clues), SharedWork(partial(Teacher.of, self._setup, clues))
        self._advice: Advice | None = None
        self._odds: Odds | None = None

    @property
    def frame(self) -> Frame:
        return self.frames[self.step - 1] if self.step <= len(self.frames) else Frame(_("Thinking..."))

    @property
    def card(self) -> tuple[str, str]:
        return self.frame.heading, self.frame.text

    @property
    def steps(self) -> int:
        return len(self.frames) + (not self._is_whole)

    def go_to(self, step: int) -> None:
        if self.has_step(step):
            self.step = step

    def refresh(self) -> None:
        clues, marks = self._known()
        if clues != self._easel.clues:
            self._forget(clues)
        elif marks == self._marks and self._is_whole:
            return
        elif marks != self._marks and self.topic in (Topic.SHOT, Topic.SHADES) and self._is_whole:
            self._marks = marks
            return
        self._marks = marks
        self._begin(self.topic)

    def _begin(self, topic: Topic) -> None:
        self.topic, self.frames, self.step, self._is_whole = topic, [], 1, False
        self.newton.jobs.start(self, self._think(self._known()[1]))

    def chief_command(self) -> Command | None:
        if move := self.frame.move:
            return Command(_("Do It"), partial(self._do, move), "i")
        if self.topic is not Topic.HINT and self.step == self.steps and self._is_whole:
            return Command(_("Hint"), partial(self._begin, Topic.HINT), "m")
        return super().chief_command()

    def about_heading(self) -> Action | None:
        return partial(self._show_lesson, self.frame.lesson) if self._show_lesson and self.frame.lesson else None

    def _do(self, move: Move) -> None:
        self._act(move)
        self._skips_check = True

    def _list_topics(self) -> None:
        topics, names = list(Topic), [topic.value() for topic in Topic]
        corner = (PANEL.right, PANEL.y - 20)
        self.newton.navigator.cover(
            PickList(self.newton, corner, names, topics.index(self.topic), lambda row: self._begin(topics[row]))
        )

    def _think(self, marks: Marks) -> Work[None]:
        if self.topic is Topic.HINT:
            yield from self._hint(marks)
        elif not (advice := (yield from self._weigh())):
            self.frames = [layouts.too_many()]
        elif self.topic is Topic.SHADES:
            yield from self._shade(advice)
        else:
            odds = self._odds or (yield from coach.rough_odds(advice))
            if self.topic is Topic.SHOT:
                self.frames = layouts.where_to_fire(self._easel, advice, odds)
            else:
                self.frames = layouts.another_layout(self._easel, advice, odds, marks.layout)
        self._is_whole, self.step = True, min(self.step, len(self.frames))

    def _weigh(self) -> Work[Advice | None]:
        self._advice = self._advice or (yield from coach.next_shot(self._setup, self._easel.clues))
        return self._advice

    def _hint(self, marks: Marks) -> Work[None]:
        easel, teacher = self._easel, (yield from self._teacher.answer())
        marked = squares_in(marks)
        appraisal = yield from teacher.appraise(marked)
        is_done = len(appraisal.sound.balls) == len(marks.layout.balls) == self._setup.balls
        is_in_doubt = not appraisal.wrong and appraisal.sound != marked
        clash = (yield from teacher.clash_among(marked)) if is_in_doubt else None
        self.frames = [hinting.check_marks(easel, appraisal, marks, clash)]
        if self._skips_check and not (is_done or clash or appraisal.wrong):
            self.step = 2  # Assist's own marks need no checking
        self._skips_check = False
        if appraisal.wrong:
            self.frames += yield from hinting.why_wrong(easel, teacher, appraisal, marks)
        elif not is_done:
            self.frames += (yield from hinting.next_step(easel, teacher, appraisal, marks)) or (
                yield from self._no_step(marks)
            )

    def _no_step(self, marks: Marks) -> Work[list[Frame]]:
        advice = yield from self._weigh()
        if not advice:
            return [layouts.too_many()]
        if not advice.best:
            return hinting.any_twin(self._easel, advice, marks)
        return layouts.where_to_fire(self._easel, advice, (yield from coach.rough_odds(advice)))

    def _shade(self, advice: Advice) -> Work[None]:
        if not self._odds:
            if advice.best:
                self.frames = [layouts.shades(self._easel, (yield from coach.rough_odds(advice)))]
            self._odds = yield from coach.best_odds(self._setup, self._easel.clues, advice, coach.COUNT_STEPS)
        self.frames = [layouts.shades(self._easel, self._odds)]
        if not advice.best:
            self.frames.insert(
                0, Frame(_("The shades would show the whole answer."), _("Tap More to see them anyway."))
            )
