"""Twins, and deals that have none.

It draws layouts until one has no twin. On a crowded board it then repairs instead: it moves a ball that the twin
doesn't share, and tests again.
"""

import random
from collections.abc import Collection
from dataclasses import dataclass, replace
from math import inf

from ...rules.grid import Layout, Port, cells_of
from ...rules.puzzle import Puzzle, Setup, puzzle_of
from ...rules.rays import clues_from
from ...work import Budget, Work
from ..layouts.census import layouts_in
from ..layouts.lanes import bits_of
from ..layouts.search import Region, Search, ready_lanes

DEAL_STEPS = 2_000_000
_FRESH_STEPS = 150_000  # enough for classic boards to be drawn evenly


@dataclass(frozen=True)
class Fairness:
    """What is known of a deal. With neither a twin nor a proof, the budget ran out."""

    twin: Layout | None = None
    is_proven: bool = False


def find_twin(puzzle: Puzzle, budget: Budget | None = None, among: Collection[Port] = ()) -> Work[Fairness]:
    """Look for a layout that no ray tells from this one; or, given `among`, none of those rays."""
    budget = budget or Budget(DEAL_STEPS)
    setup, lanes = puzzle.known, (yield from ready_lanes(puzzle.setup))
    ports = [port for port in setup.ports if port in among] if among else setup.ports
    search, hidden = Search(lanes, clues_from(setup.rules, puzzle.layout, ports)), lanes.mask(puzzle.layout.balls)
    budget.steps -= 30 * len(setup.ports)
    twins: list[int] = []

    def look(regions: list[Region]) -> bool:
        others = (layout for region in regions for layout in layouts_in(region) if layout != hidden)
        if twin := next(others, None):
            twins.append(twin)
        return not twins

    # Most twins differ by one ball, and those are quick to find. Then comes the whole search.
    for kept in [*(hidden ^ ball for ball in bits_of(hidden)), 0]:
        is_whole = yield from search.explore(search.roots(setup.counts, balls=kept), budget, look)
        if twins:
            return Fairness(twin=setup.layout(lanes.cells(twins[0])))
    return Fairness(is_proven=is_whole)


def deal_by_chance(setup: Setup, rng: random.Random, count: int = 0) -> Puzzle:
    """A range's number of balls is drawn evenly, unless `count` gives it."""
    count = count or (rng.choice(setup.counts) if setup.is_ranged else setup.ball_count)
    balls = rng.sample(cells_of(setup.rows, setup.cols), count)
    return puzzle_of(setup.rules, setup.layout(balls), setup.counts)


def deal_evenly(setup: Setup, rng: random.Random) -> Work[Puzzle]:
    """A deal drawn evenly from the fair ones, by drawing until one is fair, however long that takes."""
    while True:
        puzzle = deal_by_chance(setup, rng)
        if (yield from find_twin(puzzle, Budget(inf))).is_proven:
            return puzzle


def deal_fairly(setup: Setup, rng: random.Random, budget: Budget) -> Work[tuple[Puzzle, Fairness]]:
    """A puzzle, and what is known of it. Where drawing afresh keeps failing, it repairs the last draw."""
    puzzle, repair_below = deal_by_chance(setup, rng), budget.steps - _FRESH_STEPS
    while True:
        fairness = yield from find_twin(puzzle, budget)
        if not fairness.twin or budget.steps <= 0:
            return puzzle, fairness
        is_fresh = budget.steps > repair_below
        puzzle = (
            deal_by_chance(setup, rng, puzzle.setup.ball_count) if is_fresh else _repaired(puzzle, fairness.twin, rng)
        )


def _repaired(puzzle: Puzzle, twin: Layout, rng: random.Random) -> Puzzle:
    """Move a ball that the twin doesn't share, if there is one."""
    setup, balls = puzzle.setup, puzzle.layout.balls
    free = [cell for cell in cells_of(setup.rows, setup.cols) if cell not in balls | twin.balls]
    moved = {rng.choice(sorted(balls - twin.balls or balls)), rng.choice(free)}
    return replace(puzzle, layout=setup.layout(balls ^ moved))
