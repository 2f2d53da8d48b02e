"""The steps of a course, and how far a player has got."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game.newton.ui import _
from game.rules.grades import Grade
from game.rules.kinds import RoundKind
from game.rules.puzzle import Setup
from game.rules.rays import Rules
from game.saves.codec import Finish
from game.saves.ray_prefs import LEARNED
from scenes.kit.app import Context


@dataclass(frozen=True)
class CourseStep:
    """One step of a course. By itself, it is the guided first game."""

    id: str
    title: str  # in English
    tip: str = field(default="", kw_only=True)  # that greets the player
    codes: Sequence[str] = field(default=(), kw_only=True)  # of its fixed boards, which are played in turn

    @property
    def name(self) -> str:
        return _(self.title)

    @property
    def keys(self) -> list[str]:
        """What must all have been learnt for it to be done."""
        return [self.id]


@dataclass(frozen=True)
class Lesson(CourseStep):
    sheets: Sequence[dict[str, Any]]
    exercises: Sequence[Mapping[str, Any]]

    @property
    def keys(self) -> list[str]:
        return [f"{self.id}/{number}" for number in range(1, len(self.exercises) + 1)]


@dataclass(frozen=True)
class LessonPuzzle(CourseStep):
    """The easiest kind of puzzle that uses the lesson before it. There are several, for a second try."""

    @property
    def name(self) -> str:
        return _("a small puzzle")


@dataclass(frozen=True)
class GameStep(CourseStep):
    """An ordinary deal, or with a grade an ordinary puzzle."""

    setup: Setup
    grade: Grade | None


def steps_in(entries: Sequence[Mapping[str, Any]], rules: Rules) -> Iterator[CourseStep]:
    for entry in entries:
        step_id, title = entry["id"], entry["title"]
        if "exercises" in entry:
            yield Lesson(step_id, title, entry["sheets"], entry["exercises"])
            if "puzzles" in entry:
                yield LessonPuzzle(f"{step_id}/puzzle", title, codes=entry["puzzles"], tip=entry["tip"])
        elif "balls" in entry:
            grade = Grade(entry["grade"]) if "grade" in entry else None
            setup = Setup(rules, entry["side"], entry["side"], entry["balls"])
            yield GameStep(step_id, title, setup, grade, tip=entry.get("tip", ""))
        else:
            yield CourseStep(step_id, title, codes=entry["puzzles"])


class Progress:
    """One player's way through one course."""

    def __init__(self, context: Context, rules: Rules) -> None:
        self._player, self._prefs = context.player, context.prefs
        self.steps = [*steps_in(context.newton.canvas.assets.data(f"courses/{rules.name}.json"), rules)]
        self.path = [step for step in self.steps if not isinstance(step, LessonPuzzle)]  # those are for practice

    @property
    def is_begun(self) -> bool:
        return any(self.has_learnt(key) for step in self.steps for key in (*step.keys, f"skipped/{step.id}"))

    def step(self, step_id: str) -> CourseStep | None:
        return next((step for step in self.steps if step.id == step_id), None)

    def has_learnt(self, key: str) -> bool:
        return key in self._prefs[LEARNED]

    def learn(self, key: str) -> None:
        self._prefs.set(LEARNED, self._prefs[LEARNED] | {key})

    def is_done(self, step: CourseStep) -> bool:
        if isinstance(step, GameStep):
            records = self._player.records.games[step.setup.rules.name]
            if records.table(RoundKind.of(step.setup, grade=step.grade)).outcomes[Finish.WIN]:
                return True
        return all(map(self.has_learnt, step.keys))

    def skip(self, step: CourseStep) -> None:
        if not self.is_done(step):
            self.learn(f"skipped/{step.id}")

    def is_open(self, step: CourseStep) -> bool:
        return not (self.is_done(step) or self.has_learnt(f"skipped/{step.id}"))

    def next_step(self, after: CourseStep | None = None) -> CourseStep | None:
        """The first that is open, going round from `after`."""
        start = self.steps.index(after) + 1 if after else 0
        others = (
            step for step in (*self.steps[start:], *self.steps[:start]) if step is not after and step in self.path
        )
        return next(filter(self.is_open, others), None)

    def next_line(self, after: CourseStep) -> str:
        step = self.next_step(after)
        return _("Next: {step}", step=step.name) if step else _("That was the last step.")
