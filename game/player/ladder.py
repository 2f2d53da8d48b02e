"""A player's level at puzzles, and those that are to come back. It is all worked out from their finished games."""

from collections import deque
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from ..rules.codes.parsing import parse_code
from ..rules.errors import BadCode
from ..rules.grades import Grade
from ..rules.kinds import RoundKind
from ..rules.puzzle import Puzzle
from ..rules.symmetry import images_of
from ..saves.codec import Finish
from ..saves.games import Result, Source


class Rung(NamedTuple):
    grade: Grade
    balls: int


_BALLS = {Grade.EASY: (3, 4), Grade.MEDIUM: (4, 5), Grade.HARD: (4, 5, 6), Grade.EXPERT: (5, 6, 7)}
RUNGS = [Rung(grade, balls) for grade, counts in _BALLS.items() for balls in counts]
_FIRST_WAIT, _LATER_WAIT = timedelta(days=1), timedelta(weeks=1)
_MISSES_KEPT = 20


def _rung_of(kind: RoundKind) -> int:
    """The highest of its grade that has no more balls, or else the lowest."""
    places = [place for place, rung in enumerate(RUNGS) if rung.grade is kind.grade]
    return max((place for place in places if RUNGS[place].balls <= kind.balls), default=places[0])


class _Owed(NamedTuple):
    puzzle: Puzzle  # as it was last seen
    misses: int
    due: date


class Ladder:
    def __init__(self) -> None:
        self.level = 0  # a place in RUNGS
        self.weeks: dict[date, int] = {}  # the level at the end of each, by its Monday
        self.misses = deque[Result](maxlen=_MISSES_KEPT)
        self._owed: dict[str, _Owed] = {}  # by the code that all its images share
        self._has_just_come_back = False

    def add(self, result: Result, is_repeat: bool) -> None:
        """Count a finished game. They must come in the order of play."""
        kind, day = result.kind, result.ending.date.date()
        if not (isinstance(kind, RoundKind) and kind.grade) or result.source in (Source.PRACTICE, Source.FRIEND):
            return
        is_clean = result.ending.finish is Finish.WIN and not result.assisted
        self._has_just_come_back = result.source is Source.AGAIN
        if not (is_repeat or self._has_just_come_back):
            if is_clean and _rung_of(kind) >= self.level:
                self.level = min(self.level + 1, len(RUNGS) - 1)
            elif not is_clean and _rung_of(kind) <= self.level:
                self.level = max(self.level - 1, 0)
            self.weeks[day - timedelta(day.weekday())] = self.level
        if not is_clean:
            self.misses.append(result)
        if self._has_just_come_back or not is_clean:
            with suppress(BadCode):
                self._settle(parse_code(result.puzzle), day, is_clean)

    def _settle(self, puzzle: Puzzle, day: date, is_clean: bool) -> None:
        before = self._owed.pop(key := min(image.code for image in images_of(puzzle)), None)
        if not is_clean:
            misses, wait = (before.misses + 1, _LATER_WAIT) if before else (1, _FIRST_WAIT)
            self._owed[key] = _Owed(puzzle, misses, day + wait)

    def coming_back(self, today: date) -> Puzzle | None:
        """A missed puzzle that is due, turned or mirrored. They take turns with new ones."""
        owed = next((each for each in self._owed.values() if each.due <= today), None)
        if not owed or self._has_just_come_back:
            return None
        images = [each for each in images_of(owed.puzzle) if each != owed.puzzle] or [owed.puzzle]
        return images[owed.misses % len(images)]
