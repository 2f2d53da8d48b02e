"""How finished puzzles move a player on the ladder."""

import random
from itertools import count

import pytest

from game.player.ladder import RUNGS, Ladder
from game.rules.kinds import RoundKind


def kind_at(rung):
    grade, balls = RUNGS[rung - 1]
    return RoundKind(8, 8, balls, grade=grade)


def after(solves, rung, is_clean):
    ladder = Ladder()
    ladder.solves = solves
    return ladder.after(kind_at(rung), is_clean)


@pytest.mark.parametrize(("rung", "solves"), [(1, 16), (5, 16), (6, 17), (7, 18), (10, 27)])
def test_a_clean_solve_counts_at_your_rung_and_a_harder_one_takes_you_there(rung, solves):
    assert after(16, rung, True) == solves


@pytest.mark.parametrize(("rung", "solves"), [(1, 14), (6, 14), (7, 15), (10, 15)])
def test_a_miss_costs_a_solve_unless_it_was_above_your_rung(rung, solves):
    assert after(15, rung, False) == solves


def test_the_ladder_has_two_ends():
    assert (after(0, 1, False), after(27, 10, True)) == (0, 27)


def puzzles_to_the_top(rng):
    ladder = Ladder()
    for played in count():
        if ladder.rung == len(RUNGS):
            return played
        ladder.solves = ladder.after(kind_at(ladder.rung), rng.random() < 0.9)
    return None


def test_a_player_who_solves_nine_in_ten_takes_27_puzzles_or_more_to_reach_the_top():
    climbs = sorted(puzzles_to_the_top(random.Random(seed)) for seed in range(200))
    assert climbs[0] == 27 and 30 <= climbs[100] <= 36
