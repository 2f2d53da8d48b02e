"""What has been seen of a puzzle stays with the player, however the round ended."""

import re

import pytest

from game.rules.codes.findings import find_in
from game.rules.rays import RICOCHET
from tests.driver import BALLS, code_of, port

HELP = {"printed": ["Send", "Print Puzzle", "Print", "Close"], "assisted": ["Assist", "Assist"]}


def win(newton):
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    return "what Assist would need" in newton.words or "Your best" in newton.words


@pytest.mark.parametrize("how", HELP)
def test_help_outlasts_a_blank_board_but_is_no_other_players(newton, launch, how):
    newton.tap(*HELP[how], "Close")
    again = launch("--code", code_of())
    assert "sets no record" in again.words and not win(again)
    assert win(launch("--player", "Ben", "--code", code_of()))


def test_help_outlasts_a_deal_that_is_dropped_untouched(launch):
    newton = launch()
    newton.tap("New Game", *HELP["assisted"])
    code = newton.round.puzzle.code
    launch("--code", code_of())
    assert not win(launch("--code", code))


@pytest.mark.parametrize("taps", [["Print Puzzle"], ["Print Worksheet...", "Puzzles", "1", "Print"]])
def test_no_code_on_a_page_with_its_answer_sets_a_record(newton, launch, taps):
    newton.tap(port("T0"), "Give Up", "Give Up", "Send", *taps)
    (page,) = newton.tray.files.values()
    assert not win(launch("--code", re.search(r"Code ([\w-]+)", page.decode())[1]))


def test_a_puzzle_that_was_studied_and_left_blank_keeps_its_time(launch):
    newton = launch()
    newton.tap("2", "Puzzles", "Easy", pause=10)
    code = newton.round.puzzle.code
    newton.tap("Close")
    assert launch("--code", code).scene.sitting.seconds >= 10


def test_a_game_that_was_left_blank_unseen_still_sets_a_record(newton, launch):
    newton.tap("Close")
    assert win(launch("--code", code_of()))


def test_a_replay_copied_from_recent_games_says_so_and_the_first_go_does_not(launch):
    for code in (code_of(), code_of(), code_of([(0, 0)])):
        newton = launch("--player", "Ann", "--code", code)
        newton.tap(*BALLS[:1])
        newton.key("g", "g")
    newton.tap("Names", "Recent Games")
    copied = []
    for row in (1, 2):
        newton.tap(newton.buttons[row].rect, "Find", "Send", "Copy Result", "Close", "Close")
        copied.append(find_in(newton.clipboard.text).challenge.assisted)
    assert copied == [True, False]


def test_a_layout_that_was_given_up_sets_no_record_under_another_code(launch):
    ricochet = launch("--code", code_of(rules=RICOCHET))
    ricochet.tap(port("T0"), "Give Up", "Give Up")
    newton = launch("--code", code_of())
    assert "sets no record" in newton.words
    newton.tap(*BALLS, "Guess")
    assert "Your best" not in newton.words
