"""Each game's home, and the ways to it and from it."""

import pytest
from pygame import Rect

from game.newton.drawing.glass import STATUS
from game.newton.ui import Choice
from game.newton.ui.language import english_of
from game.rules.grades import Grade
from game.rules.lgame.round import BLACK, STRIPED
from tests.driver import BALLS, LANGUAGES, code_of, port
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
    assert lead_of(newton) == ("Today's Game", "Find 2 balls.") and newton.labels.count("Today's Game") == 1
    newton.tap("Today's Game")
    win(newton)
    assert not lead_of(newton) and "Streak: 1 day. Today's is done." in newton.words
    newton.tap("Today's Game")
    assert newton.showing == "Dates"
    newton.tap("Close")
    newton.wait(120)
    assert lead_of(newton) == ("Today's Game", "Find 3 balls.")
    assert "Streak: 1 day. Today's is open." in newton.words


def test_five_things_are_within_three_taps_of_a_game(newton):
    newton.tap(port("T0"), "Close", "Today's Game")
    assert newton.scene.sitting.saved.day
    newton.tap("Close", "Results")
    assert "Results" in newton.words and "Best five with" in newton.labels and "0 played" in newton.words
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_regulars_home_has_their_streak_todays_game_and_their_rung(launch, language):
    newton = launch("--language", language)
    for days, way_in in ((0, ["Today's Game"]), (0, ["Puzzles", "Hard"]), (1, [])):
        newton.clock.advance(days * 24 * 3600)
        if way_in:
            newton.tap(*way_in)
            win(newton)
    assert english_of(newton.scene.tagline()) == "Streak: 1 day. Today's is open. Puzzle rung 5."
    assert newton.scene.tagline() in newton.words


def test_someone_who_plays_only_plain_games_meets_no_streak_rung_or_lesson_and_no_empty_band(launch):
    newton = launch(clock=clock_at(2026, 12, 27, 12))
    newton.tap("New Game", port("T0"))
    win(newton)
    assert "Fire rays." in newton.words and not lead_of(newton)
    bands = [newton.pixels(Rect(0, y, 240, 12)) for y in range(20, 300, 3)]
    assert all(len({*band}) > 3 for band in bands)  # each has ink and paper
    newton.tap("Results")
    assert "Shots against par" in newton.words and "rung" not in newton.words.lower()


def test_the_home_leads_with_a_lesson_only_until_the_player_finishes_some_other_game(launch):
    newton = launch(clock=clock_at(2026, 12, 27, 12))
    newton.tap("Teach Me")
    take_the_step(newton)
    newton.tap("Close")
    assert lead_of(newton) == ("Next Step", "The simplest way")
    newton.tap("New Game")
    win(newton)
    assert not lead_of(newton)
    newton.tap("Teach Me", "Go On", "Close")
    assert lead_of(newton) == ("Next Step", "The simplest way")
