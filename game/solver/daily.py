"""The puzzle of the day. It must be the same in every release, so nothing here may change its answers."""

from __future__ import annotations

from datetime import date
from hashlib import sha256
from itertools import count
from math import inf

from ..rules.grid import Cell, Layout
from ..rules.puzzle import Puzzle, puzzle_of
from ..rules.rays import BLACK_BOX
from .dealing import find_twin
from .work import Budget, Work


def balls_on(day: date) -> int:
    """Two on Monday, and one more each day to eight on Sunday."""
    return 2 + day.weekday()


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
