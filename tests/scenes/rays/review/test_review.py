"""The result, and what Review makes of it."""

import random
import re
from collections import Counter
from math import inf

import pygame
import pytest

from game.newton.drawing.glass import INK, PANEL
from game.rules import Setup
from game.rules.grid import Layout
from game.rules.moves import Fire
from game.rules.rays import BLACK_BOX, marked_ports
from game.rules.round import Round
from game.rules.score import telling_port
from game.solver import survey
from game.solver.assist.shots import advise
from game.solver.deals.fair import deal_by_chance
from game.solver.review import Review
from game.work import Budget, finish
from tests.driver import BALLS, port
from tests.helpers.boards import brute_force

SHOTS = [port(name) for name in ("T0", "T1", "T2", "B4", "T7", "L3", "R6")]


def share_of_ink(newton, area):
    newton.frame()
    return pygame.mask.from_threshold(newton.canvas.surface.subsurface(area), INK, (1, 1, 1)).count() / (
        area.w * area.h
    )


@pytest.mark.parametrize(("placed", "is_black"), [(BALLS, True), ([(4, 4), *BALLS[1:]], False)])
def test_a_win_looks_unlike_a_loss_and_both_lead_with_score_and_par(newton, placed, is_black):
    newton.tap(port("T7"), *placed, "Guess")
    assert f"{newton.scene.sitting.saved.ending.points} points" in newton.words
    assert ("them all! 5 under par" if is_black else "3/4 found") in newton.words
    assert ("Par 6 is what Assist would need." in newton.words) == is_black
    assert (share_of_ink(newton, PANEL) > 0.5) == is_black


def test_the_sum_is_a_tap_away_with_copy_result(newton):
    newton.tap(port("T7"), (4, 4), *BALLS[1:], "Guess", "Details", "Send", "Copy Result", "Skip")
    parts = re.search(r"Balls found: 3 (\d+) Shots: 1, of 24 possible (\d+) Time: \S+ (\d+) Points (\d+)", newton.words)
    balls, shots, time, score = map(int, parts.groups())
    assert (balls, shots, balls + shots + time) == (150, 72, score)
    assert f"{score} points" in newton.clipboard.text and "count" not in newton.words


def test_after_a_loss_review_opens_on_the_marker_that_ruled_the_guess_out(newton):
    newton.tap(port("T7"), port("T2"), (4, 4), *BALLS[1:], "Guess", "Guess")
    judged = [newton.pixels(newton.square(cell).inflate(-4, -4)) for cell in [(4, 4), (3, 5)]]
    newton.tap("Review")
    assert "The highlighted marker ruled this out." in newton.words and "the true ray: a hit." in newton.words
    assert [newton.pixels(newton.square(cell).inflate(-4, -4)) for cell in [(4, 4), (3, 5)]] == judged


def test_where_every_marker_fitted_review_shows_the_ray_that_would_have_told(newton):
    newton.tap(*SHOTS)
    setup, clues = newton.round.setup, newton.round.clues
    other = next(each for each in finish(layouts_that_fit(setup, clues)) if each != set(BALLS))
    newton.tap(*other, "Guess", "Review")
    assert "A ray from the ? would have told you." in newton.words
    telling = telling_port(newton.player.shown.round)
    assert share_of_ink(newton, newton.square(telling)) > 0.5
    assert BLACK_BOX.fire(Layout(8, 8, other), telling) != BLACK_BOX.fire(Layout(8, 8, BALLS), telling)


def layouts_that_fit(setup, clues):
    advice = yield from advise(setup, clues, Budget(inf))
    return [advice.census.lanes.cells(layout) for layout in advice.sample]


def test_review_says_what_a_clearly_better_shot_would_have_told(newton):
    newton.tap(*SHOTS[:4])
    setup, before = newton.round.setup, newton.round.clues
    newton.tap(SHOTS[4])
    fired = survey(setup, newton.round.clues)
    newton.tap(*BALLS, "Guess", "Review", "Overview")
    assert newton.labels == ["Summary", *(f"Shot {shot}" for shot in newton.pad.navigator.visible()[0].review.better)]
    newton.tap("Shot 5")
    better = newton.scene.review.better[5]
    instead = survey(setup, {**before, better.port: BLACK_BOX.fire(Layout(8, 8, BALLS), better.port)})
    assert "pinned down the outlined ball" in newton.words and "%" not in newton.words
    (ball,) = better.settled.balls
    assert instead.balls_at[ball] == instead.count and fired.balls_at[ball] < fired.count


def test_review_faults_only_a_shot_that_left_twice_as_many_layouts_and_always_might_have():
    rng, setup, faulted = random.Random(1), Setup(BLACK_BOX, 6, 6, 3), 0
    for _ in range(12):
        round_ = Round(deal_by_chance(setup, rng))
        for _shot in range(6):
            round_ = round_.play(Fire(rng.choice([at for at in setup.ports if at not in marked_ports(round_.clues)])))
        finish((review := Review()).study(round_))
        for shot, better in review.better.items():
            before = dict(list(round_.clues.items())[: shot - 1])
            layouts = brute_force(setup, before)
            its, theirs = (
                Counter(BLACK_BOX.fire(each, at) for each in layouts) for at in (better.port, round_.fired[shot - 1])
            )
            assert 1.7 * max(its.values()) <= max(theirs.values())  # it judges this on a sample
            assert 2 * its[BLACK_BOX.fire(round_.puzzle.layout, better.port)] <= better.left.count
            assert better.left.count == theirs[round_.clues[round_.fired[shot - 1]]]
            faulted += 1
    assert faulted > 3


def test_the_solution_is_one_page_a_ball_and_its_list_names_each(launch):
    newton = launch("--code", "2D8KK-QP9DB-2MX06-620")
    newton.tap("Give Up", "Give Up", "Review", "Solution", "Overview")
    assert newton.labels == [f"{number}. The simplest way" for number in (1, 2, 3, 4)]
    newton.tap(newton.labels[1])
    first = newton.scene.slides[0].overlay.rings
    newton.tap("Why?")
    assert newton.showing == "WhyScene" and newton.scene.stages[0].known.balls == first
    newton.tap("Close")
    rings = [ball for slide in newton.scene.slides for ball in slide.overlay.rings]
    assert sorted(rings) == sorted(newton.player.shown.round.puzzle.layout.balls)


def test_the_solution_ends_where_the_markers_that_the_player_had_do(newton):
    newton.tap(port("T0"), port("T1"), "Give Up", "Give Up", "Review", "Solution", "Next page", "Next page")
    assert "The steps end here." in newton.words and "Next page" not in newton.labels
    assert newton.scene.slide.overlay.marks.layout.balls == {(1, 2), (6, 1)}


def test_after_a_loss_the_true_ray_is_solid_and_the_one_that_never_happened_is_dashed(newton):
    newton.tap(port("T0"), (6, 2), *BALLS[:2], BALLS[3], "Guess", "Guess", "Review")
    assert "Solid, the true ray: it comes out." in newton.words and "Dashed, among your balls" in newton.words
    (x, top), (_, bottom) = newton.point((0, 0)), newton.point((7, 0))
    assert share_of_ink(newton, pygame.Rect(x, top, 1, 100)) == 1
    assert share_of_ink(newton, pygame.Rect(x, bottom - 20, 1, 20)) < 0.2
    assert 0.4 < share_of_ink(newton, pygame.Rect(x - 5, bottom - 20, 1, 21)) < 0.8


def test_giving_up_with_the_right_balls_is_called_neither_a_miss_nor_a_miscount(newton):
    newton.tap(port("T0"), *BALLS)
    newton.key("q")
    newton.key("q")
    newton.wait(1)
    assert "missed" not in newton.words
    newton.tap("Review")
    assert "Your balls were right." in newton.words


def test_review_has_the_results_par_whether_it_opens_there_or_from_names(newton):
    newton.tap(*SHOTS, *BALLS, "Guess", "Review")
    par = f"Par {newton.player.shown.saved.ending.par} Assist would need"
    assert par in newton.words
    newton.tap("Close", "Names", "Recent Games")
    newton.tap(newton.buttons[0].rect)
    assert newton.showing == "ReviewScene" and par in newton.words
