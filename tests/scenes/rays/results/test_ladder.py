"""The ladder of puzzles, those that come back, and the card that shows it."""

import random
from datetime import datetime, timedelta
from functools import cache
from statistics import mean
from types import SimpleNamespace

import pytest

from game.player.ladder import RUNGS, Ladder
from game.rules import BLACK_BOX, Setup
from game.rules.kinds import RoundKind
from game.rules.symmetry import images_of
from game.saves.codec import Finish
from game.saves.games import Source
from game.solver import survey
from game.solver.glances.plain import Glance
from game.solver.puzzles.composing import compose_within_budget
from game.solver.puzzles.grades import finds_in
from game.work import finish

DAY = 24 * 3600


def solve(newton):
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")


def miss(newton):
    newton.tap("Give Up", "Give Up")


def rung_in_hand(newton):
    return newton.round.puzzle.grade, newton.round.setup.ball_count


@pytest.mark.parametrize("game", ["blackbox", "ricochet"])
def test_a_clean_solve_moves_you_up_and_a_miss_down_and_it_outlasts_a_restart(launch, game):
    newton = launch("--game", game)
    newton.tap("Puzzles", "Next Puzzle")
    for level in range(2):
        assert rung_in_hand(newton) == RUNGS[level]
        newton.tap(*newton.round.puzzle.layout.balls, "Guess" if game == "blackbox" else "Check", "Another")
    assert rung_in_hand(newton) == RUNGS[2]
    miss(newton)
    newton.power_off()
    newton = launch("--game", game)
    newton.tap("Close", "Puzzles")
    assert "Rung 2 of 10" in newton.words


@pytest.mark.parametrize(("ending", "level"), [(solve, 1), (miss, 0)])
def test_the_next_rungs_puzzle_is_ready_whichever_way_this_one_goes(launch, composing_ahead, ending, level):
    newton = launch()
    newton.tap("Puzzles", "Next Puzzle")
    first = newton.round.puzzle
    ending(newton)
    newton.tap("Another", pause=0)
    newton.device.work(0.0001)  # a few steps, far too few to compose in
    assert newton.round.puzzle != first and rung_in_hand(newton) == RUNGS[level]


def after(newton, launch, days):
    newton.power_off()
    newton.clock.advance(days * DAY)
    newton = launch(clock=newton.clock)
    newton.tap(*["Close"] * ("Puzzles" not in newton.labels), "Puzzles", "Next Puzzle")
    return newton


def test_a_missed_puzzle_comes_back_turned_after_a_day_and_then_a_week_until_it_is_solved(launch):
    newton = launch()
    newton.tap("Puzzles", "Next Puzzle")
    first = newton.round.puzzle
    miss(newton)
    visits = (0, False, solve), (1, True, miss), (0, False, solve), (6, False, solve), (1, True, solve)
    for days, is_back, ending in visits:
        newton = after(newton, launch, days)
        puzzle = newton.round.puzzle
        assert (puzzle in images_of(first)) == is_back and puzzle != first
        assert survey(puzzle.setup, puzzle.given_clues).count == 1
        ending(newton)
    assert "sets no record" in newton.words
    newton.tap("Another")
    solve(newton)
    assert after(newton, launch, 30).round.puzzle not in images_of(first)


def test_the_card_leads_to_the_lesson_of_the_idea_most_missed(launch):
    newton = launch()
    newton.tap("Puzzles", "Next Puzzle")
    miss(newton)
    newton.tap("Names")
    newton.wait(1)
    assert "Your rung, by week 1 of 10" in newton.words
    newton.tap("The simplest way")
    assert newton.showing == "LessonScene" and "The simplest way" in newton.words


@cache
def puzzle_at(level, number):
    grade, balls = RUNGS[level]
    puzzle = finish(compose_within_budget(Setup(BLACK_BOX, 8, 8, balls), grade, random.Random(number)))
    return puzzle, {each.glance and each.glance.glance for each in finish(finds_in(puzzle, puzzle.given_clues))}


def settled_level(glances):
    """Of a player who solves just the puzzles whose Solution takes no other glance."""
    ladder, rng, levels = Ladder(), random.Random(1), []
    for day in range(24):
        puzzle, needed = puzzle_at(ladder.level, rng.randrange(2)) if ladder.level < 7 else puzzle_at(7, 0)  # slow
        kind = RoundKind.of(puzzle.setup)._replace(grade=puzzle.grade)
        outcome = Finish.WIN if needed <= set(glances) else Finish.LOSS
        ending = SimpleNamespace(finish=outcome, date=datetime(2026, 1, 1) + timedelta(day))
        ladder.add(
            SimpleNamespace(kind=kind, ending=ending, source=Source.DEAL, assisted=False, puzzle=puzzle.code), False
        )
        levels.append(ladder.level)
    return mean(levels[-10:])


def test_players_who_know_one_three_and_five_glances_settle_on_different_rungs():
    one, three, five = (settled_level(list(Glance)[:count]) for count in (1, 3, 5))
    assert one + 2 <= three <= five - 2
