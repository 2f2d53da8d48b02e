"""Each game's home, and the ways to it and from it."""

import pytest

from game.newton.drawing.glass import STATUS
from game.newton.ui import Choice
from game.rules.grades import Grade
from game.rules.lgame.round import BLACK, STRIPED
from tests.driver import BALLS, code_of, port
from tests.helpers.clocks import clock_at
from tests.helpers.course import is_guided, take_the_step

GAMES = ("blackbox", "ricochet", "lgame")


def lead_of(newton):
    return (lead := newton.scene._lead()) and (lead.button.label, lead.about)


def win(newton):
    newton.tap(*newton.round.puzzle.layout.balls, "Guess", "Close")


@pytest.mark.parametrize("game", GAMES)
def test_the_close_box_goes_home_the_game_waits_and_the_homes_own_goes_to_the_notepad(launch, game):
    newton = launch("--game", game)
    newton.tap("New Game")
    newton.play_l(newton.round.position.moves()[0]) if game == "lgame" else newton.tap(port("T0"))
    under_way = newton.round
    newton.tap("Close")
    controls = [each for each in newton.buttons if not (isinstance(each.node, Choice) or STATUS.contains(each.rect))]
    assert newton.scene.is_first and len(controls) <= 8
    assert {"Puzzles", "Results", "Open a Code"} < {*newton.labels}
    newton.key("return")
    assert newton.round == under_way
    newton.tap("Close", "Close", "Close")
    assert newton.showing == "NotepadScene"


@pytest.mark.parametrize("way", [["Help", "Teach Me", "Doorsteps"], ["Help", "Teach Me", "A first game"]])
def test_lessons_close_to_the_home(newton, way):
    newton.tap(*way, "Close")
    assert newton.showing == "RayHome"


def test_a_newcomer_is_led_to_teach_me_and_one_who_only_plays_is_not_pressed(launch):
    newton = launch(clock=clock_at(2026, 12, 27, 12))  # a Sunday, of 8 balls
    assert newton.labels[:9] == ["Teach Me", *"2345678", "New Game"]
    newton.key("return")
    win(newton)
    assert not lead_of(newton)


def test_the_daily_leads_once_it_is_within_reach_and_then_for_the_streak(launch):
    newton = launch(clock=clock_at(2026, 12, 21, 23, 58))
    newton.tap("2", "New Game")
    win(newton)
    assert lead_of(newton) == ("Today's Puzzle", "Find 2 balls.") and newton.labels.count("Today's Puzzle") == 1
    newton.tap("Today's Puzzle")
    win(newton)
    assert not lead_of(newton)
    newton.tap("Today's Puzzle")
    assert newton.showing == "Dates"
    newton.tap("Close")
    newton.wait(120)
    assert lead_of(newton) == ("Today's Puzzle", "Find 3 balls. Streak: 1 day.")


def test_five_things_are_within_three_taps_of_a_game(newton):
    newton.tap(port("T0"), "Close", "Today's Puzzle")
    assert newton.scene.sitting.saved.day
    newton.tap("Close", "Results")
    assert "Results" in newton.words and "Shots against par" in newton.words
    newton.clipboard.text = code_of(BALLS[:2])
    newton.tap("Close", "Open a Code", "Paste")
    assert newton.round.puzzle.code == code_of(BALLS[:2])
    newton.tap("Close", "Puzzles", "Medium")
    assert newton.round.puzzle.grade is Grade.MEDIUM


def test_new_game_after_a_game_deals_at_once(newton):
    newton.tap(*BALLS, "Guess", "New Game")
    assert newton.showing == "PlayScene" and not newton.round.moves


def test_a_step_that_was_done_elsewhere_is_done(newton):
    win(newton)
    newton.tap("Help", "Teach Me")
    assert [each.node.label for each in newton.buttons if each.node.state == "done"] == ["A game of 4 balls"]


def test_teach_me_reaches_a_ball_of_ones_own_in_15_taps_and_a_real_game_in_40(launch, monkeypatch):
    newton, presses = launch(), []
    down = newton.down
    monkeypatch.setattr(newton, "down", lambda point: (presses.append(is_guided(newton)), down(point)))
    newton.tap("Teach Me")
    while newton.showing != "PlayScene" or is_guided(newton):
        take_the_step(newton)
    shots_to_be_sure, hints_asked = 3, 6  # which take_the_step doesn't fire, and does ask
    assert sum(presses) + shots_to_be_sure <= 15 and len(presses) - hints_asked + shots_to_be_sure <= 40


def test_typing_on_the_notepad_sets_nothing_off(launch):
    newton = launch("--game", "notepad")
    newton.key(*"need", "space", *"a", "return", *"fun")
    assert newton.showing == "NotepadScene" and "pen" in newton.pad.banner
    newton.key("ctrl+f")
    assert newton.showing == "Find"


def test_a_puzzles_edge_squares_have_no_arrows(newton, launch):
    with_arrow, puzzle = newton.pixels(port("T0")), launch("--code", "W5TK7-VV55H-HD0KW-490")
    assert puzzle.pixels(port("T0")) == puzzle.pixels(port("L0")) != with_arrow


def test_who_starts_a_game_for_two_leaves_the_homes_first_move_alone(launch):
    newton = launch("--game", "lgame")
    newton.tap("For Two", "First move", "Striped", "Play")
    assert newton.round.first == STRIPED
    newton.tap("Close", "New Game")
    assert newton.round.first == BLACK
