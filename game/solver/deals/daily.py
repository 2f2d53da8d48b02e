"""The puzzle of the day. It must be the same in every release, so nothing here may change its answers."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import count
from math import inf

from ...rules.grid import Cell, Layout
from ...rules.puzzle import Puzzle, Setup, balls_on, puzzle_of
from ...rules.rays import BLACK_BOX
from ...work import Budget, Work
from .fair import find_twin

_DAYS_AGO = range(-2, 7)  # the date further east may be two ahead


def daily_puzzle(day: date) -> Work[Puzzle]:
    balls: set[Cell] = set()
    for block in count():
        for byte in sha256(f"newton-blackbox daily 1 {day.isoformat()} {block}".encode()).digest():
            balls.add(divmod(byte % 64, 8))
            if len(balls) == balls_on(day):
                puzzle = puzzle_of(BLACK_BOX, Layout(8, 8, frozenset(balls)))
                if (yield from find_twin(puzzle, Budget(inf))).is_proven:
                    return puzzle
                balls.clear()
    raise AssertionError("count() has no end")


def recent_day_of(puzzle: Puzzle, today: date) -> Work[date | None]:
    """The day, among the last seven and those that have begun elsewhere, whose game this is."""
    for day in (today - timedelta(ago) for ago in _DAYS_AGO):
        if puzzle.setup == Setup(BLACK_BOX, 8, 8, balls_on(day)) and puzzle == (yield from daily_puzzle(day)):
            return day
    return None
