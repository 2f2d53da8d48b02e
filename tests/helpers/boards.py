"""Seeded random boards, and the slowest and plainest way to count layouts."""

from functools import cache
from itertools import combinations

from game.rules import BLACK_BOX, RICOCHET, Layout, Setup
from game.rules.grid import cells_of, most_balls
from game.rules.puzzle import puzzle_of
from game.solver.deals.fair import deal_by_chance


def any_puzzle(rng, largest=16, balls=20):
    rows, cols = rng.randint(4, largest), rng.randint(4, largest)
    count = rng.randint(1, min(balls, most_balls(rows, cols)))
    return deal_by_chance(Setup(rng.choice([BLACK_BOX, RICOCHET]), rows, cols, count), rng)


def some_clues(puzzle, rng, count):
    return {port: puzzle.setup.rules.fire(puzzle.layout, port) for port in rng.sample(puzzle.setup.ports, count)}


@cache
def _every_layout(rows, cols, balls):
    return [Layout(rows, cols, frozenset(each)) for each in combinations(cells_of(rows, cols), balls)]


def brute_force(setup, clues):
    """Every layout that fits, by the real tracer."""
    layouts = _every_layout(setup.rows, setup.cols, setup.balls)
    return [each for each in layouts if all(setup.rules.fire(each, port) == seen for port, seen in clues.items())]


def ranged(balls, side=8):
    return puzzle_of(BLACK_BOX, Layout(side, side, frozenset(balls)), range(3, 7)).code
