"""Puzzles with their rays given: a layout that the steps solve, with every ray dropped that they can spare."""

import random

from ..rules.grades import Grade
from ..rules.grid import cells_of
from ..rules.puzzle import Puzzle, Setup, check_can_be_given, puzzle_of
from ..rules.rays import Clues, clues_from
from .dealing import deal_by_chance
from .reasoning.reasoner import Reasoner
from .reasoning.steps import Squares, Technique
from .work import Budget, Work

_EFFORT = 400_000  # rays looked at
_MOST_SUPPOSITIONS = 4  # more are a slog
_RUNGS = list(Technique)


def compose_within_budget(setup: Setup, grade: Grade, rng: random.Random) -> Work[Puzzle | None]:
    """None if the budget ran out."""
    check_can_be_given(setup)
    budget, rung = Budget(_EFFORT), Technique(grade.value)
    while budget.steps > 0:
        puzzle = deal_by_chance(setup, rng)
        clues = clues_from(setup.rules, puzzle.layout, rng.sample(setup.ports, len(setup.ports)))
        highest = yield from _highest_rung(puzzle, clues, rung, budget)
        for port in list(clues) if highest else ():
            fewer = {other: seen for other, seen in clues.items() if other != port}
            if needed := (yield from _highest_rung(puzzle, fewer, rung, budget)):
                clues, highest = fewer, needed
        if highest is rung and budget.steps > 0:
            return puzzle_of(setup.rules, puzzle.layout, given=frozenset(clues), grade=grade)
    return None


def _highest_rung(puzzle: Puzzle, clues: Clues, limit: Technique, budget: Budget) -> Work[Technique | None]:
    """What it takes to find every ball; None if the rungs up to `limit` don't."""
    setup, balls = puzzle.setup, puzzle.layout.balls
    truth = Squares(balls, frozenset(cells_of(setup.rows, setup.cols)) - balls)
    reasoner, known, used = Reasoner(setup, clues), Squares(), list[Technique]()
    while known.balls != balls:
        may_suppose = limit is Technique.WHAT_IF and used.count(limit) < _MOST_SUPPOSITIONS
        step = yield from reasoner.next_step(known, truth if may_suppose else Squares(), chains=False)
        budget.steps -= len(clues) + 1
        if may_suppose and (not step or step.supposed.cells):
            budget.steps -= 8 * len(truth.cells - known.cells)
        if not step or _RUNGS.index(step.technique) > _RUNGS.index(limit) or budget.steps <= 0:
            return None
        known = known.plus(step.settled)
        used.append(step.technique)
        yield
    return max(used, key=_RUNGS.index)
