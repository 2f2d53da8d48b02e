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
    code: str = field(default="", kw_only=True)  # of the guided game

    @property
    def name(self) -> str:
        return _(self.title)

    @property
    def keys(self) -> list[str]:
        """What must all have been learnt for it to be done."""
        return [self.id]


@dataclass(frozen=True)
class GameStep(CourseStep):
    """An ordinary deal, or with a grade an ordinary puzzle."""

    setup: Setup
    grade: Grade | None


@dataclass(frozen=True)
class Practice(CourseStep):
    """Fresh puzzles that need a lesson's idea; or with none, small games."""

    setup: Setup
    idea: Mapping[str, Any]


@dataclass(frozen=True)
class Lesson(CourseStep):
    practice: Practice
    sheets: Sequence[dict[str, Any]]
    exercises: Sequence[Mapping[str, Any]]

    @property
    def keys(self) -> list[str]:
        return [f"{self.id}/{number}" for number in range(1, len(self.exercises) + 1)]


def steps_in(entries: Sequence[Mapping[str, Any]], rules: Rules) -> Iterator[CourseStep]:
    for entry in entries:
        step_id, title = entry["id"], entry["title"]
        if "exercises" in entry:
            practice = Practice(f"{step_id}/puzzle", title, Setup(rules, 6, 6, 3), entry["practice"], tip=entry["tip"])
            yield Lesson(step_id, title, practice, entry["sheets"], entry["exercises"])
        elif "balls" in entry:
            grade = Grade(entry["grade"]) if "grade" in entry else None
            setup = Setup(rules, entry["side"], entry["side"], entry["balls"])
            yield GameStep(step_id, title, setup, grade, tip=entry.get("tip", ""))
        else:
            yield CourseStep(step_id, title, code=entry["code"])


class Progress:
    """One player's way through one course."""

    def __init__(self, context: Context, rules: Rules) -> None:
        self._player, self._prefs = context.player, context.prefs
        self.steps = [*steps_in(context.newton.canvas.assets.data(f"courses/{rules.name}.json"), rules)]
        self.lessons = [step for step in self.steps if isinstance(step, Lesson)]

    def step(self, step_id: str) -> CourseStep | None:
        every = (*self.steps, *(lesson.practice for lesson in self.lessons))
        return next((step for step in every if step.id == step_id), None)

    def lesson_on(self, idea: str) -> tuple[Lesson, int] | None:
        """The lesson that a hint names, by its id or one of its sheets', with that page."""
        pages = ((lesson, page, sheet) for lesson in self.lessons for page, sheet in enumerate(lesson.sheets))
        return next(((lesson, page) for lesson, page, sheet in pages if idea == sheet.get("id", lesson.id)), None)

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
        others = (step for step in (*self.steps[start:], *self.steps[:start]) if step is not after)
        return next(filter(self.is_open, others), None)
