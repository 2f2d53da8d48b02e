"""The L game's puzzles, and the marks that they earn."""

import pytest

from game.rules.lgame.round import BLACK
from game.solver.lgame.play import best_moves
from game.solver.lgame.table import solved
from tests.helpers.l_game import play_best, worst_move

NEW_L = [(0, 2), (1, 2), (2, 2), (2, 3)]


@pytest.mark.parametrize("goal", range(1, 6))
def test_a_puzzle_is_won_in_its_moves_and_stays_solved(launch, goal):
    newton = launch("--game", "lgame")
    newton.tap("Puzzles")
    newton.tap(newton.buttons[10 * (goal - 1)].rect)
    play_best(newton)
    assert "Solved!" in newton.words and (newton.round.winner, len(newton.round.moves)) == (BLACK, 2 * goal - 1)
    newton.power_off()
    newton = launch()
    newton.tap("Puzzles")
    assert [place for place, control in enumerate(newton.buttons[:50]) if control.node.state] == [10 * (goal - 1)]


def fail_puzzle(launch):
    newton = launch("--game", "lgame")
    newton.tap("Puzzles", "4")
    newton.play_l(worst_move(newton.round.position))
    assert "Not solved." in newton.words
    return newton


def marked_puzzles(newton):
    newton.tap("Puzzles")
    return [place for place, control in enumerate(newton.buttons[:50]) if control.node.state]


def test_return_tries_a_puzzle_again_and_then_goes_on_to_the_next(launch):
    newton = fail_puzzle(launch)
    newton.key("return")
    assert "win in 1, no. 4" in newton.words and not newton.round.moves
    play_best(newton)
    newton.key("return")
    assert "win in 1, no. 5" in newton.words and marked_puzzles(newton) == [3]


@pytest.mark.parametrize(
    "peek", [["Review", "The Mistake", "Next page", "Close"], ["Study", "Overview", "The start", "Close"]]
)
def test_a_puzzle_whose_answer_was_shown_earns_no_mark(launch, peek):
    fail_puzzle(launch).tap(*peek)
    newton = launch()
    newton.tap(*(["Try Again"] if "Study" in peek else ["Puzzles", "4"]))
    play_best(newton)
    assert "earns no mark" in newton.words and marked_puzzles(newton) == []


def test_practice_after_a_failed_puzzle_earns_no_mark(launch):
    newton = fail_puzzle(launch)
    newton.tap("Undo", "Undo")
    play_best(newton)
    assert "Solved!" in newton.words and marked_puzzles(newton) == []


def test_an_unfinished_game_waits_while_a_puzzle_is_played(against):
    newton = against("Another person")
    newton.tap(*NEW_L, "Done")
    game = newton.round
    newton.tap("Puzzles", "1")
    play_best(newton)
    newton.tap("Close", "Back to Your Game")
    assert newton.round == game


def test_studying_a_puzzle_that_was_on_course_says_that_it_costs_the_mark(launch):
    newton = launch("--game", "lgame")
    newton.tap("Puzzles")
    newton.tap(newton.buttons[22].rect)
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    newton.tap("Give Up", "Give Up", "Study")
    assert "earns no mark" in newton.words


def test_puzzles_that_are_begun_all_wait_beside_a_game(against):
    newton = against("Beginner")
    newton.play_l(best_moves(solved(), newton.round.position)[0])
    game = newton.round
    for number in (-1, -2, -3):
        newton.tap("Puzzles")
        newton.tap([each.rect for each in newton.buttons if each.node.label.isdigit()][number])
        newton.play_l(best_moves(solved(), newton.round.position)[0])
    newton.tap("Give Up", "Give Up", "Close", "2 more waiting")
    assert newton.labels[:3] == ["Win in 5 moves", "Win in 5 moves", "Game against Beginner"]
    newton.tap("Game against Beginner")
    assert newton.round == game


def test_a_puzzle_that_assist_has_judged_earns_no_mark_after_it_is_left_blank(launch):
    newton = launch("--game", "lgame")
    newton.tap("Puzzles", "3", "Assist", "Assist", "Close", "Close", "Puzzles", "3")
    play_best(newton)
    assert "earns no mark" in newton.words
