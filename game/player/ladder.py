"""A player's level at puzzles, and those that are to come back. It is all worked out from their finished games."""

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple, TypeGuard

from ..rules.codes.parsing import parse_code
from ..rules.errors import BadCode
from ..rules.grades import Grade
from ..rules.kinds import RoundKind
from ..rules.puzzle import Puzzle
from ..rules.symmetry import images_of
from ..saves.codec import Finish
from ..saves.games import Result, Source
from ..saves.ray_games import code_of_layout


class Rung(NamedTuple):
    grade: Grade
    balls: int


_BALLS = {Grade.EASY: (3, 4), Grade.MEDIUM: (4, 5), Grade.HARD: (4, 5, 6), Grade.EXPERT: (5, 6, 7)}
RUNGS = [Rung(grade, balls) for grade, counts in _BALLS.items() for balls in counts]
SOLVES_A_RUNG = 3
_TOP = SOLVES_A_RUNG * (len(RUNGS) - 1)
_FIRST_WAIT, _LATER_WAIT = timedelta(days=1), timedelta(weeks=1)


def _rung_of(kind: RoundKind) -> int:
    """The highest of its grade that has no more balls, or else the lowest."""
    places = [place for place, rung in enumerate(RUNGS) if rung.grade is kind.grade]
    return max((place for place in places if RUNGS[place].balls <= kind.balls), default=places[0])


def rung_at(solves: int) -> int:
    """Its number, from 1."""
    return solves // SOLVES_A_RUNG + 1


def is_on_the_ladder(kind: object, source: Source) -> TypeGuard[RoundKind]:
    return isinstance(kind, RoundKind) and kind.is_timed and source not in (Source.PRACTICE, Source.FRIEND)


class _Owed(NamedTuple):
    images: list[Puzzle]  # the first is as it was last seen
    misses: int
    day: date  # of the latest


class Ladder:
    def __init__(self) -> None:
        self.solves = 0  # from the foot
        self.moves: dict[str, tuple[int, int]] = {}  # the solves before and after each puzzle, by its code
        self.rungs: list[tuple[date, int]] = []  # after each of those
        self.missed: set[str] = set()  # the layouts that may come back, by their codes
        self._owed: dict[str, _Owed] = {}  # by the code that all its images share
        self._came_back_on: date | None = None  # unless another puzzle has been played since

    @property
    def rung(self) -> int:
        return rung_at(self.solves)

    def after(self, kind: RoundKind, is_clean: bool) -> int:
        """The solves after such a puzzle. An easier one earns nothing, and a harder one costs nothing."""
        its_foot = SOLVES_A_RUNG * _rung_of(kind)
        if is_clean:
            return min(_TOP, max(its_foot, self.solves + (rung_at(its_foot) == self.rung)))
        return max(0, self.solves - (its_foot <= self.solves))

    def add(self, result: Result, is_repeat: bool) -> None:
        """Count a finished game, or help with one. They must come in the order of play."""
        if not is_on_the_ladder(result.kind, result.source):
            return
        day, is_clean = result.ending.date.date(), result.ending.finish is Finish.WIN and not result.assisted
        if not (is_repeat or result.puzzle in self.moves):
            self.moves[result.puzzle] = self.solves, (after := self.after(result.kind, is_clean))
            self.solves = after
            self.rungs.append((day, self.rung))
        if result.source is not Source.HELP:
            self._came_back_on = day if result.source is Source.AGAIN else None
            if self._came_back_on or not is_clean:
                with suppress(BadCode):
                    self._settle([*images_of(parse_code(result.puzzle))], day, is_clean)

    def _settle(self, images: list[Puzzle], day: date, is_clean: bool) -> None:
        before = self._owed.pop(key := min(image.code for image in images), None)
        if not is_clean:
            self._owed[key] = _Owed(images, before.misses + 1 if before else 1, day)
            self.missed.update(code_of_layout(image.layout) for image in images)

    def coming_back(self, today: date) -> Puzzle | None:
        """A missed puzzle that is due, turned or mirrored. On any one day they take turns with new ones."""
        for images, misses, day in self._owed.values() if self._came_back_on != today else ():
            if not day <= today < day + (_LATER_WAIT if misses > 1 else _FIRST_WAIT):  # the clock may have been ahead
                others = [each for each in images if each != images[0]] or images
                return others[misses % len(others)]
        return None
