"""The ladder of puzzles, those that come back, and the card that shows it."""

import random
import re
from datetime import timedelta
from functools import cache
from itertools import product
from statistics import mean

import pytest

from game.player.ladder import RUNGS, Ladder
from game.player.records import DayMark, FirstGo
from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grades import Grade
from game.rules.kinds import RoundKind
from game.rules.moves import Guess, ToggleBall
from game.rules.puzzle import puzzle_of
from game.rules.round import Round
from game.rules.symmetry import images_of
from game.saves.codec import Finish
from game.saves.games import Source
from game.saves.ray_games import RAY_CODECS
from game.saves.ray_prefs import SECOND_CHANCE
from game.solver import survey
from game.solver.deals.fair import deal_by_chance
from game.solver.glances.plain import Glance
from game.solver.puzzles.composing import compose_within_budget
from game.solver.puzzles.grades import finds_in
from game.work import finish
from scenes.rays.hints.sentences import LESSONS
from tests.driver import LANGUAGES, port
from tests.helpers.clocks import clock_at

DAY = 24 * 3600


def solve(newton):
    newton.settle()
    newton.tap(*newton.round.puzzle.layout.balls, *{"Guess", "Check"} & {*newton.labels})


def miss(newton):
    newton.tap("Give Up", "Give Up")


def rung_in_hand(newton):
    return newton.round.puzzle.grade, newton.round.setup.ball_count


@pytest.mark.parametrize("game", ["blackbox", "ricochet"])
def test_three_solves_climb_a_rung_each_result_says_what_it_did_and_it_outlasts_a_restart(launch, game):
    newton = launch("--game", game)
    newton.tap("Puzzles", "Next Puzzle")
    for rung, ending, told in (
        (1, miss, "Still on rung 1."),
        (1, solve, "2 more to rung 2."),
        (1, miss, "Rung 1: a solve lost."),
        (1, solve, "2 more to rung 2."),
        (1, solve, "1 more to rung 2."),
        (1, solve, "Up to rung 2!"),
        (2, miss, "Down to rung 1."),
    ):
        assert rung_in_hand(newton) == RUNGS[rung - 1]
        ending(newton)
        assert told in newton.words
        newton.tap(*["Another"] * (rung == 1))
    newton.power_off()
    newton = launch("--game", game)
    assert told in newton.words
    newton.tap("Close", "Puzzles", "Hard")
    solve(newton)
    assert f"Up to rung {5 if game == 'blackbox' else 6}!" in newton.words


@pytest.mark.parametrize(
    "way", [["Assist", "Assist"], [(0, 0), "Guess", "Guess", (0, 0)]], ids=["hint", "second chance"]
)
def test_help_costs_a_solve_at_once_and_only_once_even_if_the_puzzle_is_left(host, way):
    newton = host.open()
    newton.prefs.set(SECOND_CHANCE, True)
    newton.tap("Puzzles", "Medium")
    solve(newton)
    newton.tap("Another")
    newton.settle()
    helped = newton.round.puzzle
    newton.tap("Assist")
    assert "you set no record, and go down to rung 2." in newton.words
    newton.tap("Close", *way)
    newton.shell.go_home()
    host.leave(newton)
    newton = host.open()
    assert "Puzzle rung 2." in newton.words and not newton.player.waiting("blackbox")
    newton.tap("Puzzles", "Hard")
    solve(newton)
    newton.shell.on_link(helped.code)
    solve(newton)
    assert "Still on rung 5." in newton.words
    newton.tap("Close")
    assert "Puzzle rung 5." in newton.words
    newton.tap("Results")
    assert "3 played: 3 won" in newton.words
    newton.tap("Recent Games")
    assert sum(label.startswith("Black Box") for label in newton.labels) == 3


@pytest.mark.parametrize(("ending", "level"), [(solve, 1), (miss, 0)])
def test_the_next_rungs_puzzle_is_ready_whichever_way_this_one_goes(launch, composing_ahead, ending, level):
    newton = launch()
    newton.tap("Puzzles", "Next Puzzle")
    for _ in range(2):
        solve(newton)
        newton.tap("Another")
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


def missed_yesterday(launch):
    newton = launch()
    newton.tap("Puzzles", "Next Puzzle")
    first = newton.round.puzzle
    miss(newton)
    return after(newton, launch, 1), first


def test_the_code_of_a_puzzle_that_came_back_earns_no_record_and_no_rung_however_it_is_turned(launch):
    newton, first = missed_yesterday(launch)
    newton.tap("Close")
    for image in images_of(first):
        newton.shell.on_link(image.code)
        solve(newton)
        assert "Still on rung 1." in newton.words and "Played before" in newton.words
    assert not newton.player.records.games["blackbox"].table(newton.round.kind).fewest_turns


def test_a_return_that_is_missed_is_the_next_puzzle_a_week_later(launch):
    newton, first = missed_yesterday(launch)
    miss(newton)
    assert after(newton, launch, 7).round.puzzle in images_of(first)


def test_one_that_was_missed_while_the_clock_was_a_year_ahead_comes_back(launch):
    newton = launch(clock=clock_at(2027, 12, 1, 12))
    newton.tap("Puzzles", "Next Puzzle")
    first = newton.round.puzzle
    miss(newton)
    newton.power_off()
    assert after(launch(clock=clock_at(2026, 12, 1, 12)), launch, 1).round.puzzle in images_of(first)


def test_most_missed_counts_the_hints_that_were_taken_and_leads_to_practice(launch):
    newton = launch("--code", "BZSK78941MJRW06V70")  # the simplest way twice, and then Routes
    newton.tap("Assist", "Assist", "More", "Do It", "More", "Do It", "Close")
    newton.tap(*newton.round.puzzle.layout.balls - newton.round.balls, "Guess", "Close", "Puzzles", "Hard")
    miss(newton)
    newton.power_off()
    newton = launch()
    newton.tap("Close", "Results")
    assert [*newton.player.records.games["blackbox"].hints] == ["simplest-way"] * 2
    assert "Most missed: The simplest way" in newton.words
    newton.tap("Practise")
    assert newton.scene.sitting.saved.step == "simplest-way/puzzle"


def test_results_has_games_and_puzzles_together_each_with_a_plot_that_has_a_scale_and_dates(launch):
    newton = launch(clock=clock_at(2026, 12, 21, 12))
    for way_in in (
        ["Puzzles", "Next Puzzle"],
        ["New Game", port("T0")],
        ["Puzzles", "Medium"],
        ["New Game", port("T0")],
    ):
        newton.tap(*way_in)
        solve(newton)
        newton.tap("Close")
        newton.clock.advance(DAY)
    newton.tap("New Game", (0, 0), "Give Up", "Give Up", "Close", "Results")
    assert re.search(r"5 played: 4 won, 1 lost .* 4 balls 2 .* Easy, 3 balls 1 .* Medium, 4 balls 1 ", newton.words)
    assert re.search(r"against par \+\d+ par -\d+ 22 Dec 24 Dec Your rung 10 5 0 21 Dec 23 Dec$", newton.words)
    assert "21 Dec: 1; 23 Dec: 3" in [each.node.label for each in newton.pad.layout().walk()]


@cache
def puzzle_at(level, number):
    grade, balls = RUNGS[level]
    puzzle = finish(compose_within_budget(Setup(BLACK_BOX, 8, 8, balls), grade, random.Random(number)))
    return puzzle, {each.glance and each.glance.glance for each in finish(finds_in(puzzle, puzzle.given_clues))}


def settled_level(glances):
    """Of a player who solves just the puzzles whose Solution takes no other glance."""
    ladder, rng, levels = Ladder(), random.Random(1), []
    for _ in range(40):
        level = ladder.rung - 1
        puzzle, needed = puzzle_at(level, rng.randrange(2)) if level < 7 else puzzle_at(7, 0)  # slow
        ladder.solves = ladder.after(RoundKind.of(puzzle.setup, grade=puzzle.grade), needed <= set(glances))
        levels.append(ladder.rung)
    return mean(levels[-10:])


def test_players_who_know_one_three_and_five_glances_settle_on_different_rungs():
    one, three, five = (settled_level(list(Glance)[:count]) for count in (1, 3, 5))
    assert one + 2 <= three <= five - 2


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["blackbox", "ricochet"])
def test_the_hints_of_a_puzzle_that_is_left_count_and_every_ideas_name_fits(launch, language, game):
    newton = launch("--language", language, "--game", game)
    newton.tap("Puzzles", "Next Puzzle", "Assist", "Assist", "More", "Close", "Close", "Results")
    (left,), lines = newton.player.waiting(game), set()
    assert left.saved.hints == ("simplest-way",) and left.round.is_blank
    for lesson in {*LESSONS.values()}:
        left.note(hints=(lesson,))
        lines.add(newton.words)
        assert "Practise" in newton.labels
    assert len(lines) >= 8


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_results_and_the_home_have_room_for_a_long_career(launch, language, rules):
    newton, rng = launch("--language", language, "--game", rules.name), random.Random(1)
    for grade, (side, balls) in product([None, *Grade], [(12, 8), (8, 5)]):
        layout = deal_by_chance(Setup(rules, side, side, balls), rng).layout
        puzzle = puzzle_of(rules, layout, given=frozenset([port("T0")] if grade else []), grade=grade)
        sitting = newton.player.begin(RAY_CODECS[rules], Round(puzzle, rules is RICOCHET and not grade), Source.DEAL)
        sitting.catch_up(4000)
        for move in (*map(ToggleBall, layout.balls), Guess()):
            sitting.play(move)
    records = newton.player.records
    records.games[rules.name].outcomes.update({Finish.WIN: 900, Finish.LOSS: 200})
    solved = FirstGo(DayMark.SOLVED, records.games[rules.name].newest)
    records.days |= {newton.pad.today - timedelta(ago): solved for ago in range(365)}
    assert "10." in newton.words
    newton.tap("Results")
    rows = [each.node for each in newton.pad.layout(for_a_reader=True).walk() if each.node.label == "1:06:40"]
    assert len(rows) >= 8
    newton.tap("Best five with")
