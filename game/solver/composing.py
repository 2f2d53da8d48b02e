"""Puzzles with their rays given: a layout that the steps solve, with every ray dropped that they can spare.

A grade is two things. Its hardest technique is a promise. How it feels to a player who trusts each glance is
met wherever the budget allows.
"""

import random
from collections.abc import Callable, Collection
from itertools import takewhile

from ..rules.grades import Grade
from ..rules.grid import Layout, cells_of
from ..rules.puzzle import Puzzle, Setup, check_can_be_given, puzzle_of
from ..rules.rays import Clues, clues_from
from .dealing import deal_by_chance, find_twin
from .glances import Glance, cleared_by_pairs, glance_at
from .reasoning.reasoner import Reasoner
from .reasoning.steps import Squares, Step, Technique
from .search import ready_lanes
from .work import Budget, Work

EFFORT = 25_000  # steps of reasoning, or the like
MOST_TRIES = 60  # to better the first puzzle: a tiny board may have none that feels right
_TWIN_STEPS = 4_000
_MOST_SUPPOSITIONS = 4  # more are a slog
_MOST_MISSES = 3  # in a row, before a board is taken to have no more
_RUNGS = list(Technique)
_ENOUGH = {Grade.FOLLOW: [Glance.SIMPLEST_WAY], Grade.COUNT: list(Glance)}  # the glances that should solve each


def compose_within_budget(
    setup: Setup, grade: Grade, rng: random.Random, is_known: Callable[[Puzzle], bool] = lambda puzzle: False
) -> Work[Puzzle | None]:
    """A puzzle that feels like its grade and is new. If the budget runs out, the nearest so far, or None."""
    check_can_be_given(setup)
    budget, nearest, least_flaws, tries = Budget(EFFORT), None, 4, 0
    while budget.steps > 0 and least_flaws and tries < MOST_TRIES:
        # Keeping rays for the feel can keep the technique out of reach, so the promise is met first.
        puzzle = yield from _attempt(deal_by_chance(setup, rng), grade, rng, budget, keeps_the_feel=bool(nearest))
        if puzzle:
            flaws = 2 * is_known(puzzle) + ((yield from felt_grade(puzzle, puzzle.given_clues)) is not grade)
            if flaws < least_flaws:
                nearest, least_flaws = puzzle, flaws
        tries += bool(nearest)
    return nearest


def compose_several(
    setup: Setup, grade: Grade, count: int, rng: random.Random, on_next: Callable[[int], object] = lambda number: None
) -> Work[list[Puzzle]]:
    """Puzzles with different layouts. A tiny board may have fewer than `count`."""
    made: dict[Layout, Puzzle] = {}
    misses = 0
    while len(made) < count and misses < _MOST_MISSES:
        on_next(len(made) + 1)
        puzzle = yield from compose_within_budget(setup, grade, rng, lambda puzzle: puzzle.layout in made)
        if puzzle and puzzle.layout not in made:
            made[puzzle.layout], misses = puzzle, 0
        else:
            misses += 1
    return list(made.values())


def felt_grade(puzzle: Puzzle, clues: Clues) -> Work[Grade]:
    """The grade by feel: Easy if the simplest way solves it, Medium if the three glances do, or else Hard."""
    for grade, glances in _ENOUGH.items():
        if (yield from glances_solve(puzzle, clues, glances)):
            return grade
    return Grade.WHAT_IF


def glances_solve(puzzle: Puzzle, clues: Clues, glances: Collection[Glance]) -> Work[bool]:
    """Whether a player finds every ball, and meets no trap, by placing whatever the plainest of `glances` suggests."""
    lanes, balls = (yield from ready_lanes(puzzle.setup)), puzzle.layout.balls
    known = Squares(empty=frozenset(cleared_by_pairs(puzzle.setup, clues)))
    while known.balls != balls:
        suggested = [*takewhile(lambda each: each.glance in glances, glance_at(lanes, clues, known))]
        cells = {each.cell for each in suggested if each.glance is suggested[0].glance}
        if not cells or cells - balls:
            return False
        known = known.plus(Squares(frozenset({min(cells)})))
        yield
    return True


def _attempt(
    deal: Puzzle, grade: Grade, rng: random.Random, budget: Budget, keeps_the_feel: bool
) -> Work[Puzzle | None]:
    """Drop rays from one layout. None if its hardest technique then isn't the grade's."""
    setup, rung = deal.setup, Technique(grade.value)
    # Most of the time would go on the first rays dropped, so half are never there.
    fired = clues_from(setup.rules, deal.layout, rng.sample(setup.ports, len(setup.ports) // 2))
    clues = clues_from(setup.rules, deal.layout, (min(port, seen.exit or port) for port, seen in fired.items()))
    reasoner = Reasoner(setup, clues)

    def prove(markers: Clues) -> Work[list[Step] | None]:
        """A second layout that fits is far quicker to find than the end of the steps."""
        has_twin = not markers or (yield from find_twin(deal, Budget(_TWIN_STEPS), markers)).twin
        budget.steps -= 3
        return None if has_twin else (yield from _prove(deal, reasoner.with_only(markers), rung, budget))

    proof, felt_right = (yield from prove(clues)), False
    for port in list(clues) if proof else ():
        fewer = {other: seen for other, seen in clues.items() if other != port}
        feels_right = keeps_the_feel and (yield from felt_grade(deal, fewer)) is grade
        is_used = proof and any(port in step.ports for step in proof)
        if (feels_right or not felt_right) and (without := (yield from prove(fewer)) if is_used else proof):
            clues, proof, felt_right = fewer, without, feels_right
    if not proof or _highest(proof) is not rung or budget.steps <= 0:
        return None
    return puzzle_of(setup.rules, deal.layout, given=frozenset(clues), grade=grade)


def highest_rung(puzzle: Puzzle, clues: Clues, limit: Technique, budget: Budget) -> Work[Technique | None]:
    """What it takes to find every ball; None if the rungs up to `limit` don't."""
    proof = yield from _prove(puzzle, Reasoner(puzzle.setup, clues), limit, budget)
    return _highest(proof) if proof else None


def _highest(proof: list[Step]) -> Technique:
    return max((step.technique for step in proof), key=_RUNGS.index)


def _prove(puzzle: Puzzle, reasoner: Reasoner, limit: Technique, budget: Budget) -> Work[list[Step] | None]:
    setup, balls = puzzle.setup, puzzle.layout.balls
    truth = Squares(balls, frozenset(cells_of(setup.rows, setup.cols)) - balls)
    known, steps, suppositions = Squares(), list[Step](), 0
    while known.balls != balls:
        may_suppose = limit is Technique.WHAT_IF and suppositions < _MOST_SUPPOSITIONS
        step = yield from reasoner.next_step(known, truth if may_suppose else Squares(), chains=False)
        budget.steps -= 1
        if may_suppose and (not step or step.supposed.cells):
            budget.steps -= len(truth.cells - known.cells) // 2
        if not step or _RUNGS.index(step.technique) > _RUNGS.index(limit) or budget.steps <= 0:
            return None
        known, suppositions = known.plus(step.settled), suppositions + (step.technique is Technique.WHAT_IF)
        steps.append(step)
        yield
    return steps
