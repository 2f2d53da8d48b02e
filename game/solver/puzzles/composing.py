"""Puzzles with their rays given: a layout with every ray dropped that it can spare.

The technique that proves a grade's puzzles is a promise. The grade itself, which is what the Solution shows, is met
wherever the budget allows, and a puzzle that falls short is called what it is.
"""

import random
from collections.abc import Callable
from functools import partial

from ...rules.grades import Grade
from ...rules.grid import Layout, Port, cells_of
from ...rules.puzzle import Puzzle, Setup, check_can_be_given, puzzle_of
from ...rules.rays import Clues, clues_from, trace
from ...work import Budget, Work
from ..deals.fair import deal_by_chance, find_twin
from ..layouts.squares import Squares
from ..reasoning.reasoner import Reasoner
from ..reasoning.steps import Step, Technique
from .grades import finds_in, grade_of, is_typical

EFFORT = 60_000  # steps of reasoning, or the like
MOST_TRIES = 400  # to better the first puzzle: a tiny board may have none of its grade
_CROWD = 7  # balls, among which a crux needs no looking for
_TWIN_STEPS = 4_000
_MOST_SUPPOSITIONS = 4  # more are a slog
_MOST_MISSES = 3  # in a row, before a board is taken to have no more
_RUNGS = list(Technique)
_TECHNIQUES = dict(zip(Grade, (Technique.FOLLOW, Technique.COUNT, Technique.WHAT_IF, Technique.WHAT_IF), strict=True))


def compose_within_budget(
    setup: Setup, grade: Grade, rng: random.Random, is_known: Callable[[Puzzle], bool] = lambda puzzle: False
) -> Work[Puzzle | None]:
    """A puzzle that has its grade and is new. If the budget runs out, the nearest so far, or None."""
    check_can_be_given(setup)
    budget, nearest, least_flaws, tries = Budget(EFFORT), None, 4, 0
    has_crux = grade in (Grade.HARD, Grade.EXPERT)
    comes_by_itself = grade is Grade.HARD and setup.ball_count >= _CROWD
    while budget.steps > 0 and least_flaws and tries < MOST_TRIES:
        draft = _Draft(deal_by_chance(setup, rng), grade, rng, budget)
        # Aiming at the grade can keep the technique out of reach. A crux seldom does, so that is aimed at first.
        is_aimed = not comes_by_itself and (bool(nearest) or (has_crux and budget.steps > EFFORT / 3))
        is_worth_it = not (is_aimed and has_crux) or (yield from draft.find_a_crux())
        if is_worth_it and (puzzle := (yield from draft.thinned(keeps_the_grade=is_aimed and not has_crux))):
            flaws = 2 * is_known(puzzle) + (not is_typical((yield from finds_in(puzzle, puzzle.given_clues)), grade))
            if flaws < least_flaws:
                nearest, least_flaws = puzzle, flaws
        tries += bool(nearest)
    return nearest


def compose_several(
    setup: Setup, grade: Grade, count: int, rng: random.Random, on_next: Callable[[int], object] = lambda number: None
) -> Work[list[Puzzle]]:
    """Puzzles of that grade, with different layouts. A tiny board may have fewer than `count`."""
    made: dict[Layout, Puzzle] = {}
    misses = 0
    while len(made) < count and misses < _MOST_MISSES:
        on_next(len(made) + 1)
        puzzle = yield from compose_within_budget(setup, grade, rng, lambda puzzle: puzzle.layout in made)
        if puzzle and puzzle.grade is grade and puzzle.layout not in made:
            made[puzzle.layout], misses = puzzle, 0
        else:
            misses += 1
    return list(made.values())


def graded(game: Puzzle, clues: Clues) -> Work[Puzzle]:
    """A layout with these rays given, which no other layout fits."""
    grade = grade_of((yield from finds_in(game, clues)))
    return puzzle_of(game.setup.rules, game.layout, given=frozenset(clues), grade=grade)


def _balls_met(layout: Layout, port: Port) -> int:
    path = trace(layout, port).path
    return sum(any(abs(row - r) <= 1 and abs(col - c) <= 1 for r, c in path) for row, col in layout.balls)


def _without(clues: Clues, port: Port) -> Clues:
    return {other: seen for other, seen in clues.items() if other != port}


class _Draft:
    """One layout, whose rays are dropped in order. Most of the time would go on the first, so some are never there."""

    def __init__(self, deal: Puzzle, grade: Grade, rng: random.Random, budget: Budget) -> None:
        self._deal, self._grade, self._technique, self._budget = deal, grade, _TECHNIQUES[grade], budget
        rules, ports = deal.setup.rules, deal.setup.ports
        fired = clues_from(rules, deal.layout, rng.sample(ports, len(ports) * 2 // 3))
        self._clues = clues_from(rules, deal.layout, (min(port, seen.exit or port) for port, seen in fired.items()))

    def _may_do(self, clues: Clues) -> Work[bool]:
        """A second layout that fits is far quicker to find than the end of the steps."""
        self._budget.steps -= 3
        return bool(clues) and not (yield from find_twin(self._deal, Budget(_TWIN_STEPS), clues)).twin

    def _is_typical(self, clues: Clues) -> Work[bool]:
        return is_typical((yield from finds_in(self._deal, clues, only_plain_glances=True)), self._grade)

    def _is_as_hard(self, clues: Clues) -> Work[bool]:
        return grade_of((yield from finds_in(self._deal, clues, only_plain_glances=True))) in (
            self._grade,
            Grade.EXPERT,
        )

    def find_a_crux(self) -> Work[bool]:
        """Keep the rays that meet several balls, and then take back all that open no way round the crux."""
        every = clues = self._clues
        if not (yield from self._may_do(clues)):
            return False
        plainest_first = sorted(every, key=partial(_balls_met, self._deal.layout))
        for port in plainest_first:
            if (yield from self._may_do(fewer := _without(clues, port))):
                clues = fewer
        if not (yield from self._is_as_hard(clues)):
            return False
        for port in reversed(plainest_first):
            if port not in clues and (yield from self._is_as_hard(more := {port: every[port]} | clues)):
                clues = more
        self._clues = clues
        return True

    def thinned(self, keeps_the_grade: bool) -> Work[Puzzle | None]:
        """None unless its hardest technique is then the grade's."""
        clues, is_right = self._clues, False
        if not (yield from self._may_do(clues)):
            return None
        reasoner = Reasoner(self._deal.setup, clues)
        proof = yield from prove(self._deal, reasoner, self._technique, self._budget)
        for port in list(clues) if proof else ():
            fewer, without = _without(clues, port), proof
            is_used = proof and any(port in step.ports for step in proof)
            if is_used and not (yield from self._may_do(fewer)):
                continue
            stays_right = keeps_the_grade and (yield from self._is_typical(fewer))
            if is_right and not stays_right:
                continue
            if is_used:
                without = yield from prove(self._deal, reasoner.with_only(fewer), self._technique, self._budget)
            if without:
                clues, proof, is_right = fewer, without, stays_right
        if not proof or max((step.technique for step in proof), key=_RUNGS.index) is not self._technique:
            return None
        return (yield from graded(self._deal, clues))


def prove(puzzle: Puzzle, reasoner: Reasoner, limit: Technique, budget: Budget) -> Work[list[Step] | None]:
    """The steps that find every ball; None if the techniques up to `limit` don't."""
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
