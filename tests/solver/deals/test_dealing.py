import random
from collections import Counter
from datetime import date, timedelta
from math import inf

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, Setup
from game.rules.puzzle import puzzle_of
from game.rules.rays import all_clues
from game.solver import deal, survey
from game.solver.deals.daily import daily_puzzle
from game.solver.deals.fair import DEAL_STEPS, deal_fairly, find_twin
from game.work import Budget, finish
from tests.helpers.boards import brute_force


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_twins_are_found_exactly_where_brute_force_finds_them(rules):
    layouts = brute_force(Setup(rules, 4, 4, 4), {})
    looks = {layout: tuple(all_clues(rules, layout).items()) for layout in layouts}
    alike = Counter(looks.values())
    assert max(alike.values()) > 1
    for layout in layouts[::3]:
        fairness = finish(find_twin(puzzle_of(rules, layout), Budget(inf)))
        assert fairness.is_proven == (alike[looks[layout]] == 1)
        assert fairness.is_proven or (fairness.twin != layout and looks[fairness.twin] == looks[layout])


@pytest.mark.parametrize("balls", range(2, 9))
def test_a_deal_has_no_twin(balls):
    setup, rng = Setup(BLACK_BOX, 8, 8, balls), random.Random(balls)
    assert all(survey(setup, all_clues(BLACK_BOX, deal(setup, rng))).count == 1 for _ in range(10))


def test_deals_are_even():
    rng = random.Random(1)
    dealt = Counter(deal(Setup(BLACK_BOX, 4, 4, 1), rng) for _ in range(1600))
    assert len(dealt) == 16 and all(65 < count < 135 for count in dealt.values())


def test_a_deal_that_runs_out_of_budget_says_so():
    puzzle, fairness = finish(deal_fairly(Setup(BLACK_BOX, 16, 16, 20), random.Random(1), Budget(5000)))
    assert len(puzzle.layout.balls) == 20 and not fairness.is_proven


@pytest.mark.parametrize("setup", [Setup(RICOCHET, 8, 8, 12), Setup(BLACK_BOX, 8, 8, 16)])
@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_board_is_repaired_until_it_is_fair(setup, seed):
    puzzle, fairness = finish(deal_fairly(setup, random.Random(seed), Budget(DEAL_STEPS)))
    assert fairness.is_proven and survey(setup, all_clues(setup.rules, puzzle.layout)).count == 1


# Frozen: everybody must get these puzzles on these days, in every release.
DAYS = {
    "1993-08-02": [(2, 3), (4, 6)],
    "2026-12-25": [(1, 0), (1, 6), (2, 1), (5, 4), (7, 0), (7, 3)],
    "2026-12-27": [(0, 7), (2, 6), (2, 7), (3, 0), (4, 6), (7, 0), (7, 1), (7, 4)],
    "2028-02-29": [(1, 4), (6, 0), (7, 0)],
    "2100-01-02": [(1, 0), (1, 2), (4, 6), (5, 2), (5, 4), (5, 7), (6, 2)],
}


@pytest.mark.parametrize("day", DAYS)
def test_a_days_puzzle_never_changes(day):
    assert finish(daily_puzzle(date.fromisoformat(day))).layout == Layout(8, 8, frozenset(DAYS[day]))


def test_the_week_grows_harder_and_stays_fair():
    week = [finish(daily_puzzle(date(2027, 3, 1) + timedelta(day))) for day in range(7)]
    assert [puzzle.setup.balls for puzzle in week] == [2, 3, 4, 5, 6, 7, 8]
    assert all(survey(puzzle.setup, all_clues(BLACK_BOX, puzzle.layout)).count == 1 for puzzle in week)
