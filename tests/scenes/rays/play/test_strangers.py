"""Someone who has never played opens a friend's link."""

import pytest

from game.rules import RICOCHET
from game.rules.short_code import grouped
from tests.driver import BALLS, code_of, port
from tests.helpers.course import is_guided, take_the_step

GAME, PUZZLE, BLOCKS = code_of(), "BZSK78941MJRW06V70", code_of(rules=RICOCHET)


def sent(host, code, figures="1/7/650/100/0/Ann"):
    newton = host.open()
    newton.shell.on_link(f"{grouped(code)}/{figures}")
    newton.settle()
    return newton


def has_a_legend(newton):
    return any(each.node.label.startswith("Legend") for each in newton.pad.layout().walk())


@pytest.mark.parametrize("code", [GAME, PUZZLE, BLOCKS])
def test_one_tap_teaches_and_the_end_leads_back_to_a_board_whose_clock_has_not_run(host, code):
    newton = sent(host, code)
    assert "Ann dares you: 650 points, 7 " in newton.words and has_a_legend(newton)
    newton.wait(40)
    newton.tap("Teach Me")
    assert newton.showing == "LessonScene" if code == BLOCKS else is_guided(newton)
    newton.wait(60)
    if code != BLOCKS:
        host.leave(newton)
        newton = host.open()
    assert take_the_step(newton).startswith("back to your game") or code != BLOCKS
    assert newton.round.puzzle.code == code and newton.scene.sitting.seconds < 1
    assert "Ann dares you:" in newton.words and has_a_legend(newton) and "Teach Me" not in newton.labels
    newton.tap("Close")
    assert not newton.player.rounds


def test_skipping_the_guided_game_leads_back_too(host):
    newton = sent(host, GAME)
    newton.tap("Teach Me", port("T0"), "Skip")
    assert [each.round.puzzle.code for each in newton.player.rounds] == [GAME] == [newton.round.puzzle.code]


def test_the_offer_is_only_for_a_first_board_that_came_by_a_code(launch):
    newton = launch()
    newton.tap("New Game")
    assert "Teach Me" not in newton.labels
    newton.shell.on_link(GAME)
    newton.settle()
    assert "Teach Me" in newton.labels
    newton.tap(port("T0"))
    assert "Teach Me" not in newton.labels
    newton.tap(*BALLS, "Guess")
    newton.shell.on_link(PUZZLE)
    newton.settle()
    assert "Teach Me" not in newton.labels


def test_the_friends_name_and_figures_are_on_a_dailys_result_and_its_details(launch):
    newton = launch()
    newton.tap("Today's Game")
    puzzle = newton.round.puzzle
    newton.shell.on_link(f"{grouped(puzzle.code)}/1/2/999/10/0/Ann")
    newton.tap(port("T0"), *puzzle.layout.balls, "Guess")
    assert newton.scene.sitting.saved.day and "Your friend wins. 1 under par" in newton.words
    assert "Ann: 999 points, 2 shots" in newton.words
    newton.tap("Details")
    assert (
        f"Par {newton.player.shown.saved.ending.par} is what Assist would need. Ann: 999 points, 2 shots, 0:10"
        in newton.words
    )
