import random
from collections import Counter
from math import comb, inf, log2

import pytest

from game.rules import BLACK_BOX, Outcome, Setup
from game.solver import best_shot, survey
from game.solver.assist.shots import advise
from game.solver.deals.fair import deal_by_chance
from game.solver.layouts.census import Census, estimate
from game.solver.layouts.search import Search, ready_lanes
from game.work import Budget, finish
from tests.driver import port
from tests.helpers.boards import any_puzzle, brute_force, some_clues

CLASSIC = Setup(BLACK_BOX, 8, 8, 4)


def small_position(seed):
    rng = random.Random(seed)
    puzzle = any_puzzle(rng, largest=5, balls=4)
    clues = some_clues(puzzle, rng, rng.choice([1, 2, 3, 5, 9]))
    return puzzle.setup, clues, brute_force(puzzle.setup, clues)


def test_the_tables_agree_with_the_tracer():
    rng = random.Random(1)
    for puzzle in (any_puzzle(rng) for _ in range(25)):
        search = Search(finish(ready_lanes(puzzle.setup)), some_clues(puzzle, rng, len(puzzle.setup.ports)))
        ((_, _, _, rays),) = search.roots(puzzle.setup.counts, balls=search.lanes.mask(puzzle.layout.balls))
        assert rays and not any(is_unexplained for _, is_unexplained, _, _ in rays)


@pytest.mark.parametrize("seed", range(60))
def test_the_survey_agrees_with_brute_force(seed):
    setup, clues, fits = small_position(seed)
    found = survey(setup, clues)
    assert found.count == len(fits)
    assert Counter(found.balls_at) == Counter(cell for layout in fits for cell in layout.balls)


@pytest.mark.parametrize("seed", range(25))
def test_the_best_shot_is_as_good_as_brute_force_finds(seed):
    setup, clues, fits = small_position(seed)

    def bits(each):
        shares = [count / len(fits) for count in Counter(setup.rules.fire(layout, each) for layout in fits).values()]
        return -sum(share * log2(share) for share in shares)

    most, advised = max(map(bits, setup.ports)), best_shot(setup, clues)
    assert advised is None if most == 0 else bits(advised) >= 0.95 * most
    assert best_shot(setup, dict(reversed(clues.items()))) == advised


def test_with_no_clues_everything_fits():
    assert survey(Setup(BLACK_BOX, 16, 16, 20), {}).count == comb(256, 20)


@pytest.mark.parametrize("clues", [{"T0": "B0", "B0": "hit"}, {"T0": "T0"}, {"T0": "B0", "T1": "reflect", "T2": "B2"}])
def test_clues_that_contradict_count_nothing(clues):
    clues = {port(name): Outcome.parse(seen) for name, seen in clues.items()}
    assert survey(Setup(BLACK_BOX, 8, 8, 2), clues).count == 0
    with pytest.raises(ValueError, match="contradict"):
        best_shot(Setup(BLACK_BOX, 8, 8, 2), clues)


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        ({"T0": "hit"}, "Port.parse"),
        ({port("T9"): Outcome.parse("hit")}, "no port T9"),
        ({port("T0"): Outcome.parse("glance")}, "glance"),
    ],
)
def test_a_bad_clue_is_named(clues, cause):
    with pytest.raises(ValueError, match=cause):
        survey(CLASSIC, clues)


def test_an_estimate_comes_near_the_exact_count():
    rng = random.Random(5)
    for _ in range(5):
        puzzle = deal_by_chance(Setup(BLACK_BOX, 8, 8, 6), rng)
        clues = some_clues(puzzle, rng, 3)
        search = Search(finish(ready_lanes(puzzle.setup)), clues)
        rough = Census(search.lanes, finish(estimate(search, range(6, 7), Budget(inf), width=64)), is_exact=False)
        assert finish(rough.survey()).count == pytest.approx(survey(puzzle.setup, clues).count, rel=0.4)


def test_a_spent_budget_gives_no_advice_rather_than_bad_advice():
    rng = random.Random(6)
    puzzle = deal_by_chance(Setup(BLACK_BOX, 16, 16, 20), rng)
    assert finish(advise(puzzle.setup, some_clues(puzzle, rng, 20), Budget(45_000))) is None
