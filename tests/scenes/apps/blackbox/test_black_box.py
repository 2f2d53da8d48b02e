import pygame
import pytest

from game.newton.drawing.glass import BOARD, PANEL
from game.newton.ui.services import Sound
from game.rules.grid import cells_of
from game.rules.moves import SquareNote
from game.rules.rays import all_clues
from game.saves.codec import Finish
from tests.driver import BALLS, code_of, port


def changed_by(newton, action):
    places = [*newton.round.setup.ports, *cells_of(newton.round.setup.rows, newton.round.setup.cols)]

    def looks():
        return {place: newton.pixels(newton.square(place).inflate(-6, -6)) for place in places}

    before = looks()
    action()
    return {place for place, now in looks().items() if now != before[place]}


def test_the_start_screen_deals_the_chosen_number_of_balls(launch):
    newton = launch()
    newton.tap("7", "New Game")
    assert len(newton.round.puzzle.layout.balls) == 7 and newton.scene.sitting.saved.source.value == "deal"


@pytest.mark.parametrize(
    ("name", "marked", "words", "sound"),
    [
        ("T0", {"T0", "L5"}, "came out", Sound.EXIT),
        ("T2", {"T2"}, "hit a ball", Sound.HIT),
        ("B4", {"B4"}, "ray came back", Sound.REFLECT),
    ],
)
def test_a_shot_leaves_its_markers_and_says_what_it_did(newton, name, marked, words, sound):
    assert changed_by(newton, lambda: newton.tap(port(name))) == set(map(port, marked))
    assert words in newton.words and newton.sounds == [sound]


def test_tapping_a_marker_flashes_its_partner_for_free(newton):
    newton.tap(port("T0"))
    resting = newton.pixels(port("T0"))
    newton.tap(port("L5"), pause=0.1)
    assert newton.pixels(port("T0")) != resting
    newton.wait(0.4)
    assert newton.pixels(port("T0")) == resting and newton.round.shots == 1


def test_one_ball_too_many_is_refused(newton):
    newton.tap(*[(0, col) for col in range(5)])
    assert len(newton.round.balls) == 4 and "Lift one first" in newton.words


def test_a_preview_follows_the_placed_balls_and_slides(newton):
    newton.tap((2, 2))
    assert changed_by(newton, lambda: newton.press(port("T1"))) == {port("T1"), (0, 1), (1, 1), (1, 0), port("L1")}
    slid = changed_by(newton, lambda: newton.move(newton.point(port("T6"))))
    assert {(row, 6) for row in range(8)} < slid
    newton.up(newton.point(port("T6")))
    assert newton.round.shots == 0


def test_a_preview_never_depends_on_the_hidden_balls(launch):
    seen = set()
    for hidden in (BALLS, [(0, 0), (0, 1), (2, 2), (5, 5)]):
        newton = launch("--code", code_of(hidden))
        newton.tap((4, 4))
        newton.press(port("T1"))
        seen.add(newton.pixels())
    assert len(seen) == 1


def test_holds_cycle_a_note(newton):
    for note in (SquareNote.EMPTY, SquareNote.MAYBE, None):
        newton.hold((4, 4))
        assert newton.round.marks.notes.get((4, 4)) is note


def test_a_wrong_guess_shows_wrong_and_missed_balls_and_then_true_paths(newton):
    newton.tap(port("T0"), *BALLS[1:], (4, 4), "Guess")
    assert len({newton.pixels(newton.square(cell).inflate(-6, -6)) for cell in ((4, 4), BALLS[0], BALLS[1])}) == 3
    assert "You found 3 of 4 balls." in newton.words
    assert {(0, 1), (0, 0)} < changed_by(newton, lambda: newton.press(port("T1")))


def test_a_win_inks_every_ray_in_turn(newton):
    newton.tap(port("T7"), *BALLS, "Guess", pause=0.1)
    assert "You found them all!" in newton.words and newton.leaders
    assert Sound.WIN in newton.sounds
    frames = set()
    for _ in all_clues(newton.round.setup.rules, newton.round.puzzle.layout):
        newton.wait(0.8)
        frames.add(newton.pixels(BOARD))
        newton.wait(0.4)
    assert len(frames) == 24


def test_a_twin_wins_and_the_game_says_why(launch):
    newton = launch("--code", code_of([(0, 0), (0, 2), (7, 2)]))
    newton.tap((0, 2), (7, 0), (7, 2), "Guess")
    assert "twin" in newton.words and newton.scene.sitting.saved.ending.finish is Finish.WIN
    newton.tap("Review", "Next page")
    assert "A twin" in newton.words


@pytest.mark.parametrize("button", ["Guess", "Give Up"])
def test_an_early_end_asks_first_without_covering_the_board(newton, button):
    board = newton.pixels(BOARD)
    newton.tap(button, pause=0.1)
    assert newton.pixels(BOARD) == board
    newton.tap("Close")
    assert not newton.round.is_over
    newton.tap(button, button)
    assert newton.round.is_over and newton.scene.sitting.saved.ending.points == 0


def test_a_double_tap_on_guess_starts_nothing(newton):
    newton.tap(*BALLS)
    place = pygame.Rect(190, 326, 1, 1)
    newton.tap(place, place, pause=0.1)
    assert newton.showing == "PlayScene" and newton.round.is_over


def test_the_clock_runs_from_the_first_shot_while_the_board_shows(newton):
    sitting = newton.scene.sitting
    newton.wait(9)
    newton.tap(port("T0"), pause=10)
    for hide, show in (("Help", "Close"), ("Clock", "Go On"), ("Names", "Close"), ("Find", "Close")):
        newton.tap(hide, pause=60)
        newton.tap(show, pause=1)
    newton.send(pygame.WINDOWMINIMIZED)
    newton.wait(60)
    assert sitting.seconds == pytest.approx(14, abs=0.2)


def test_closing_help_returns_to_the_game_as_it_was(newton):
    newton.tap(port("T0"), (2, 2))
    before = newton.pixels(BOARD.union(PANEL))
    newton.tap("Help", "Down", port("T1"), (0, 0), "Close")
    assert newton.pixels(BOARD.union(PANEL)) == before


def test_the_explained_markers_are_ticked_until_a_preference_says_not(newton):
    newton.tap(port("T2"), port("B4"))
    untouched, before = newton.pixels(port("B4")), newton.pixels(port("T2"))
    newton.tap((1, 2))
    assert newton.pixels(port("T2")) != before and newton.pixels(port("B4")) == untouched
    newton.tap("Extras", "Prefs", "Tick the markers that my layout explains", "Close")
    assert newton.pixels(port("T2")) == before


@pytest.mark.parametrize("lift", [lambda newton: newton.tap((4, 4)), lambda newton: newton.drag((4, 4), port("R4"))])
def test_a_note_shows_again_when_the_ball_over_it_is_lifted(newton, lift):
    newton.tap((3, 3))
    newton.hold((4, 4))
    noted, plain_ball = newton.pixels((4, 4)), newton.pixels(newton.square((3, 3)).inflate(-2, -2))
    newton.tap((4, 4))
    assert newton.pixels(newton.square((4, 4)).inflate(-2, -2)) == plain_ball
    lift(newton)
    newton.wait(0.5)
    assert newton.pixels((4, 4)) == noted


def test_a_lost_game_is_nobodys_best(newton):
    newton.tap(port("T0"), *BALLS[:3], "Guess", "Guess")
    assert newton.scene.sitting.saved.ending.points
    newton.tap("New Game")
    assert "Your best" not in newton.words
