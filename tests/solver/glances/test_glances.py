"""Each glance's claim, held against the real tracer and every square of the board."""

import random
from collections import Counter
from itertools import combinations

import pytest

from game.rules.grid import Layout, cells_of
from game.rules.rays import clues_from, unexplained
from game.solver.glances.plain import Glance, cleared_by_pairs, glance_at
from game.solver.layouts.search import ready_lanes
from game.solver.layouts.squares import Squares
from game.work import finish
from tests.helpers.boards import any_puzzle, brute_force


@pytest.fixture(scope="module")
def positions():
    rng, found = random.Random(1), []
    for puzzle in (any_puzzle(rng, largest=9, balls=6) for _ in range(150)):
        setup, balls = puzzle.setup, sorted(puzzle.layout.balls)
        clues = clues_from(setup.rules, puzzle.layout, rng.sample(setup.ports, rng.randint(2, 12)))
        hatched = rng.sample(
            [cell for cell in cells_of(setup.rows, setup.cols) if cell not in balls], rng.randint(0, 6)
        )
        known = Squares(
            frozenset(rng.sample(balls, rng.randrange(len(balls)))),
            frozenset([*cleared_by_pairs(setup, clues), *hatched]),
        )
        found.append((setup, clues, known, list(glance_at(finish(ready_lanes(setup)), clues, known))))
    return found


def by_brute_force(setup, clues, known):
    """Each as (glance, markers, the squares that would do, those that would spoil a marker)."""

    def wrong(*more):
        return set(unexplained(setup.rules, Layout(setup.rows, setup.cols, known.balls.union(more)), clues))

    after = {cell: wrong(cell) for cell in cells_of(setup.rows, setup.cols) if cell not in known.balls}
    ways = {port: {cell for cell in after if port not in after[cell]} for port in clues if port in wrong()}
    for port, squares in ways.items():
        spoilers = {cell for cell in squares if after[cell] - wrong()}
        yield Glance.SIMPLEST_WAY, (port,), squares, set()
        yield Glance.SPOILS_NOTHING, (port,), squares - spoilers, spoilers - known.empty
    for one, other in combinations(ways, 2):
        yield Glance.SERVES_BOTH, (one, other), ways[one] & ways[other], set()


def test_a_glance_speaks_just_when_one_open_square_will_do_and_names_all_that_it_left_out(positions):
    seen = Counter()
    for setup, clues, known, suggestions in positions:
        expected = {
            (glance, min(squares - known.empty), ports, frozenset(squares & known.empty), frozenset(spoilers))
            for glance, ports, squares, spoilers in by_brute_force(setup, clues, known)
            if len(squares - known.empty) == 1
        }
        assert {each[:5] for each in suggestions} == expected
        seen.update((each.glance, bool(each.left_out)) for each in suggestions)
    assert len(seen) == 6


def test_the_plainest_glance_comes_first(positions):
    for *_, suggestions in positions:
        ranks = [list(Glance).index(each.glance) for each in suggestions]
        assert ranks == sorted(ranks)


def test_no_layout_that_fits_has_a_ball_on_a_pairs_doorstep():
    rng, cleared = random.Random(2), 0
    for puzzle in (any_puzzle(rng, largest=5, balls=2) for _ in range(30)):
        clues = clues_from(puzzle.setup.rules, puzzle.layout, rng.sample(puzzle.setup.ports, 2))
        doorsteps = cleared_by_pairs(puzzle.setup, clues)
        assert not any(layout.balls & doorsteps.keys() for layout in brute_force(puzzle.setup, clues))
        cleared += len(doorsteps)
    assert cleared > 100
