"""The driver fails any frame with overflowing text, overlapping buttons or a third colour."""

import random

import pytest
from pygame import Rect

from game.newton.device.state import controls_in
from game.newton.ui.language import english_of
from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.lgame.position import mask_of
from game.rules.moves import SquareNote
from game.saves.codec import Finish
from game.saves.ray_prefs import BLACK_BOX_SETUP, RICOCHET_SETUP
from game.solver import review
from game.solver.deals import fair
from game.solver.deals.fair import deal_by_chance
from tests.driver import LANGUAGES, port


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_the_biggest_numbers_still_fit(launch, rules, monkeypatch):
    monkeypatch.setattr(review, "_PAR_STEPS", 1000)
    monkeypatch.setattr(review, "_REVIEW_STEPS", 1000)
    monkeypatch.setattr(fair, "DEAL_STEPS", 1000)
    puzzle = deal_by_chance(Setup(rules, 16, 16, 20), random.Random(1))
    newton = launch("--code", puzzle.code)
    newton.tap(*puzzle.setup.ports, *puzzle.layout.balls, pause=0)
    newton.wait(0.1)
    newton.clock.advance(9 * 3600)
    newton.tap("Find", "Close", newton.scene.style.words.guess(), "Names", "Close", "Review")
    assert "too many to count" in newton.words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_a_high_score_far_under_par_fits(launch, rules, language):
    puzzle = deal_by_chance(Setup(rules, 8, 8, 6), random.Random(1))
    newton = launch("--language", language, "--code", puzzle.code)
    newton.tap(port("T0"), *puzzle.layout.balls, pause=0)
    newton.key("g", "g")
    newton.tap("Details", "Close", "Names")
    assert "Recent Games" in newton.labels and len(newton.player.records.games[rules.name].recent_wins) == 1


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_random_hands_break_nothing(launch, seed, language):
    newton, rng, screens = launch("--language", language, seed=seed), random.Random(seed), set()
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 5, 6, 3))
    newton.prefs.set(RICOCHET_SETUP, Setup(RICOCHET, 5, 5, 2))
    keys = ["tab", "left", "right", "up", "down", "return", "space", "escape", "h", "x", "delete", "g", "a", "u", "f1"]
    slow = ("Rows", "Columns", "Standard")  # they lead to big boards
    for _ in range(500):
        controls = controls_in(newton.pad.layout())
        buttons = [rect for control, rect in controls if english_of(control.label) not in slow]
        anywhere = [(rng.randrange(240), rng.randrange(384)) for _ in range(rng.choice([1, 1, 1, 2, 6]))]
        match rng.randrange(6):
            case 0:
                newton.key(rng.choice(keys))
            case 1 | 2:
                newton.tap(rng.choice(buttons), pause=0.2)
            case _:
                newton.stroke(anywhere)
        screens.add(newton.showing)
    assert len(screens) >= 6


def steer(newton, target):
    """Move the cursor onto a square with the arrows."""
    goal = newton.square(target)
    for _ in range(40):
        here = newton.device.cursor.rect
        if here == goal and newton.pad.uses_keys:
            return
        dx, dy = goal.centerx - here.centerx, goal.centery - here.centery
        newton.key(("right" if dx > 0 else "left") if abs(dx) > abs(dy) else ("down" if dy > 0 else "up"))
    pytest.fail(f"the cursor never reached {target}")


@pytest.mark.parametrize("game", ["blackbox", "ricochet"])
def test_a_game_of_rays_is_won_by_keys_alone(launch, game):
    newton = launch("--game", game)
    newton.key("return")
    assert not newton.pad.uses_keys
    steer(newton, port("L2"))
    newton.key("h", "x", "return")
    assert newton.round.shots == 1 and set(newton.round.marks.notes.values()) == {SquareNote.EMPTY}
    for ball in newton.round.puzzle.layout.balls:
        steer(newton, ball)
        newton.key("space")
    newton.key("g")
    assert newton.scene.sitting.saved.ending.finish is Finish.WIN
    newton.tap("Names")
    assert not newton.pad.uses_keys


def test_the_l_game_is_played_by_keys_alone(launch):
    newton = launch("--game", "lgame")
    newton.key("return")
    for cell in [(0, 2), (1, 2), (2, 2), (2, 3), (0, 0), (3, 0)]:
        steer(newton, cell)
        newton.key("return")
    newton.key("g")
    assert newton.round.moves[0].discs == mask_of([(3, 0), (3, 3)])


def test_the_arrows_stay_inside_an_open_list(launch):
    newton = launch()
    newton.key("c", "tab", "up", "up", "up", "up", "return", *["down"] * 20, "return")
    assert newton.showing == "BoardSettings" and newton.player.prefs[BLACK_BOX_SETUP].rows == 16


def test_return_never_ends_a_game(newton):
    newton.key("q", "return", "g", "return")
    assert not newton.round.is_over
    newton.key("q", "q")
    assert newton.round.is_over


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_assisted_win_fits_in_recent_games_with_its_bulb(launch, language):
    puzzle = deal_by_chance(Setup(BLACK_BOX, 8, 8, 8), random.Random(1))
    newton = launch("--language", language, "--code", puzzle.code)
    newton.tap(*puzzle.setup.ports[:16], *puzzle.layout.balls, pause=0)
    newton.key("a", "a")
    newton.clock.advance(900)
    newton.key("g", "g")
    newton.tap("Names", "Recent Games")
    (result,) = filter(None, newton.player.latest_results())
    corner = Rect(0, 0, 10, 12).move_to(bottomright=newton.buttons[0].rect.bottomright).move(-3, -3)
    assert result.assisted and result.ending.points >= 1000 and len(set(newton.pixels(corner))) > 3
