"""Puzzles with their rays given: a layout with the rays dropped that it can spare.

The technique that proves a grade's puzzles is a promise. The grade itself, which is what the Solution shows, is met
wherever the budget allows, and a puzzle that falls short is called what it is.
"""

import random
from collections.abc import Callable
from functools import partial
from math import inf

from ...rules.grades import Grade
from ...rules.grid import Layout, Port, cells_of
from ...rules.puzzle import Puzzle, Setup, check_can_be_given, puzzle_of
from ...rules.rays import Clues, clues_from, trace
from ...work import Budget, Work, within
from ..deals.fair import deal_by_chance, find_twin
from ..glances.plain import PLAIN_GLANCES, Glance
from ..layouts.squares import Squares
from ..reasoning.reasoner import Reasoner
from ..reasoning.steps import Step, Technique
from .grades import fewest_left, finds_in, grade_of, is_typical

EFFORT = 25_000  # pauses in the work, on the classic board
MOST_TRIES = 400  # to better the first puzzle: a tiny board may have none of its grade
_CLASSIC = 8 * 8 * 5  # squares times balls. With more, the work between two pauses is longer
_DEALS_WEIGHED = 8
_TWIN_STEPS = 4_000
_MOST_SUPPOSITIONS = 4  # more are a slog
_EXPERT_SUPPOSITIONS = 10  # but a glance names each of its balls, so they are seen only behind Why?
_MISLEADING = 8  # the worst flaw: harder than was asked, or an Easy or Medium one that is not what it says
_MOST_MISSES = 3  # in a row, before a board is taken to have no more
_RUNGS = list(Technique)
_TECHNIQUES = dict(zip(Grade, (Technique.FOLLOW, Technique.COUNT, Technique.WHAT_IF, Technique.WHAT_IF), strict=True))


def compose_within_budget(
    setup: Setup,
    grade: Grade,
    rng: random.Random,
    is_known: Callable[[Puzzle], bool] = lambda puzzle: False,
    no_harder: bool = False,
) -> Work[Puzzle | None]:
    """A puzzle that has its grade and is new. If the budget runs out, the nearest so far, or None.

    A player asks for `no_harder`. A program asks for the technique, and takes the grade that comes with it.
    """
    check_can_be_given(setup)
    effort = EFFORT / max(1, setup.rows * setup.cols * setup.ball_count / _CLASSIC) ** 0.3
    budget, nearest, least_flaws, tries = Budget(effort), None, inf, 0
    while budget.steps > 0 and least_flaws and tries < MOST_TRIES:
        # Aiming at the grade can keep the technique out of reach. A crux seldom does, so that is aimed at first.
        is_late = not nearest and budget.steps < effort / 5
        is_aimed = bool(nearest) or grade > (Grade.HARD if is_late else Grade.MEDIUM)
        draft = _Draft(setup, min(grade, Grade.HARD) if is_late else grade, rng)
        puzzle = yield from within(budget, draft.finished(is_aimed, may_be_odd=least_flaws > 1))
        if puzzle and puzzle.grade:
            is_odd = not (yield from is_typical(puzzle, puzzle.given_clues, puzzle.grade))
            misleads = puzzle.grade > grade or (is_odd and puzzle.grade < Grade.HARD)
            flaws = _MISLEADING * misleads + 4 * is_known(puzzle) + 2 * (puzzle.grade is not grade) + is_odd
            if flaws < least_flaws:
                nearest, least_flaws = puzzle, flaws
        tries += bool(nearest)
    return None if no_harder and least_flaws >= _MISLEADING else nearest


def compose_several(
    setup: Setup, grade: Grade, count: int, rng: random.Random, on_next: Callable[[int], object] = lambda number: None
) -> Work[list[Puzzle]]:
    """Puzzles of that grade, with different layouts. A tiny board may have fewer than `count`."""
    made: dict[Layout, Puzzle] = {}
    misses = 0
    while len(made) < count and misses < _MOST_MISSES:
        on_next(len(made) + 1)
        puzzle = yield from compose_within_budget(setup, grade, rng, lambda each: each.layout in made, no_harder=True)
        if puzzle and puzzle.grade is grade and puzzle.layout not in made:
            made[puzzle.layout], misses = puzzle, 0
        else:
            misses += 1
    return list(made.values())


def graded(game: Puzzle, clues: Clues) -> Work[Puzzle]:
    """A layout with these rays given, which no other layout fits."""
    grade = grade_of((yield from finds_in(game, clues)))
    return puzzle_of(game.setup.rules, game.layout, given=frozenset(clues), grade=grade)


def _winding_rays(deal: Puzzle) -> int:
    """Pairs whose rays turn twice or more, of which a crux is made."""
    rays = (trace(deal.layout, port) for port in deal.setup.ports)
    return sum(isinstance(ray.end, Port) and len(ray.bends) > 1 for ray in rays)


def _balls_met(layout: Layout, port: Port) -> int:
    path = trace(layout, port).path
    return sum(any(abs(row - r) <= 1 and abs(col - c) <= 1 for r, c in path) for row, col in layout.balls)


def _without(clues: Clues, port: Port) -> Clues:
    return {other: seen for other, seen in clues.items() if other != port}


class _Draft:
    """One layout, whose rays are dropped in order. Most of the time would go on the first, so some are never there."""

    def __init__(self, setup: Setup, grade: Grade, rng: random.Random) -> None:
        self._grade, self._technique, rules, ports = grade, _TECHNIQUES[grade], setup.rules, setup.ports
        deals = (deal_by_chance(setup, rng) for _ in range(_DEALS_WEIGHED if grade is Grade.EXPERT else 1))
        self._deal = deal = max(deals, key=_winding_rays)
        fired = clues_from(rules, deal.layout, rng.sample(ports, len(ports) * 2 // 3))
        self._clues = clues_from(rules, deal.layout, (min(port, seen.exit or port) for port, seen in fired.items()))

    def finished(self, is_aimed: bool, may_be_odd: bool) -> Work[Puzzle | None]:
        """None unless the techniques solve it, and below Expert their hardest is the grade's."""
        deal, grade = self._deal, self._grade
        if is_aimed and grade < Grade.HARD:
            glances = PLAIN_GLANCES if grade is Grade.MEDIUM else [Glance.SIMPLEST_WAY]
            if (yield from fewest_left(deal, self._clues, glances)):
                return None
        if not (yield from self._may_do(self._clues)):
            return None
        wants_a_crux = is_aimed and grade > Grade.MEDIUM
        if wants_a_crux and not (yield from self._find_a_crux()):
            return None
        is_odd = wants_a_crux and not (yield from is_typical(deal, self._clues, grade))
        if is_odd and not (may_be_odd and grade is Grade.EXPERT):  # a large board seldom gives a typical one
            return None
        if grade is Grade.EXPERT:  # thinning would take far longer than all the rest, for a ray or two
            most = _MOST_SUPPOSITIONS if is_odd else _EXPERT_SUPPOSITIONS
            clues = (yield from prove(deal, Reasoner(deal.setup, self._clues), self._technique, most)) and self._clues
        else:
            clues = yield from self._thinned(keeps_the_grade=is_aimed)
        return (yield from graded(deal, clues)) if clues else None

    def _may_do(self, clues: Clues) -> Work[bool]:
        """A second layout that fits is far quicker to find than the end of the steps."""
        return bool(clues) and not (yield from find_twin(self._deal, Budget(_TWIN_STEPS), clues)).twin

    def _is_as_hard(self, clues: Clues) -> Work[bool]:
        has_a_crux = (yield from fewest_left(self._deal, clues, PLAIN_GLANCES)) > 1
        return has_a_crux and not grade_of((yield from finds_in(self._deal, clues, proves=False))) < self._grade

    def _find_a_crux(self) -> Work[bool]:
        """Keep the rays that meet several balls, and then take back all that open no way round the crux."""
        every = clues = self._clues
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

    def _thinned(self, keeps_the_grade: bool) -> Work[Clues | None]:
        clues, reasoner = self._clues, Reasoner(self._deal.setup, self._clues)
        is_right = keeps_the_grade and (yield from is_typical(self._deal, clues, self._grade))
        proof = yield from prove(self._deal, reasoner, self._technique)
        for port in list(clues) if proof else ():
            fewer, without = _without(clues, port), proof
            is_used = proof and any(port in step.ports for step in proof)
            if is_used and not (yield from self._may_do(fewer)):
                continue
            stays_right = keeps_the_grade and (yield from is_typical(self._deal, fewer, self._grade))
            if is_right and not stays_right:
                continue
            if is_used:
                without = yield from prove(self._deal, reasoner.with_only(fewer), self._technique)
            if without:
                clues, proof, is_right = fewer, without, stays_right
        return clues if proof and max((step.technique for step in proof), key=_RUNGS.index) is self._technique else None


def prove(
    puzzle: Puzzle, reasoner: Reasoner, limit: Technique, most_suppositions: int = _MOST_SUPPOSITIONS
) -> Work[list[Step] | None]:
    """The steps that find every ball; None if the techniques up to `limit` don't."""
    setup, balls = puzzle.setup, puzzle.layout.balls
    truth = Squares(balls, frozenset(cells_of(setup.rows, setup.cols)) - balls)
    known, steps, suppositions = Squares(), list[Step](), 0
    while known.balls != balls:
        may_suppose = limit is Technique.WHAT_IF and suppositions < most_suppositions
        step = yield from reasoner.next_step(known, truth if may_suppose else Squares(), chains=False)
        if not step or _RUNGS.index(step.technique) > _RUNGS.index(limit):
            return None
        known, suppositions = known.plus(step.settled), suppositions + (step.technique is Technique.WHAT_IF)
        steps.append(step)
        yield
    return steps
