"""A puzzle's grade, which is what its Solution shows."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.grades import Grade
from ...rules.grid import Cell
from ...rules.puzzle import Puzzle
from ...rules.rays import Clues
from ...work import Work
from ..glances.cruxes import glance_at_crux
from ..glances.plain import PLAIN_GLANCES, Glance, plainest_first, with_doorsteps
from ..layouts.search import ready_lanes
from ..layouts.squares import Squares


class Find(NamedTuple):
    """One ball of a Solution."""

    cell: Cell
    glance: Glance | None  # None where all five give out
    traps: frozenset[Cell]  # empty squares that the plainest glance points to as well


def finds_in(puzzle: Puzzle, clues: Clues, only_plain_glances: bool = False) -> Work[list[Find]]:
    """The balls in the order of the Solution, for markers that only this layout fits."""
    lanes, left, finds = (yield from ready_lanes(puzzle.setup)), set(puzzle.layout.balls), list[Find]()
    while left:
        known = with_doorsteps(puzzle.setup, clues, Squares(puzzle.layout.balls - left))
        suggested = plainest_first(lanes, clues, known)
        traps = frozenset(each.cell for each in suggested if each.glance is suggested[0].glance) - left
        if not (only_plain_glances or any(each.cell in left for each in suggested)):
            suggested = yield from glance_at_crux(lanes, clues, known, len(left))
        cell, glance = next(((each.cell, each.glance) for each in suggested if each.cell in left), (min(left), None))
        finds.append(Find(cell, glance, traps))
        left.remove(cell)
        yield
    return finds


def crux_of(finds: Sequence[Find]) -> int:
    """The first ball before the last that no plain glance names, from 1; or 0."""
    return next((number for number, each in enumerate(finds[:-1], start=1) if each.glance not in PLAIN_GLANCES), 0)


def grade_of(finds: Sequence[Find]) -> Grade:
    if crux_of(finds):
        return Grade.EXPERT if sum(each.glance not in PLAIN_GLANCES for each in finds) > 1 else Grade.HARD
    return Grade.EASY if all(each.glance is Glance.SIMPLEST_WAY for each in finds) else Grade.MEDIUM


def is_typical(finds: Sequence[Find], grade: Grade) -> bool:
    """Whether it has that grade, with a glance for each ball; and below Hard, a plain one and no trap."""
    if grade in (Grade.EASY, Grade.MEDIUM) and any(each.traps or each.glance not in PLAIN_GLANCES for each in finds):
        return False
    return grade_of(finds) is grade and all(each.glance for each in finds)
