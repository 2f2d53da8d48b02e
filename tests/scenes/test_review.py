"""The result, and what Review makes of it."""

import re
from collections import Counter
from math import ceil

import pygame
import pytest

from game.newton.drawing.colours import INK
from game.newton.drawing.regions import BOARD, PANEL
from game.rules.grid import Layout
from game.rules.rays import BLACK_BOX
from game.rules.score import telling_port
from game.saves.ray_games import RAY_CODECS
from game.solver import survey
from game.solver.coach import next_shot
from game.solver.work import finish
from tests.driver import BALLS, port

SHOTS = [port(name) for name in ("T0", "T1", "T2", "B4", "T7", "L3", "R6")]


def share_of_ink(newton, area):
    newton.frame()
    return pygame.mask.from_threshold(newton.canvas.surface.subsurface(area), INK, (1, 1, 1)).count() / (
        area.w * area.h
    )


@pytest.mark.parametrize(("placed", "is_black"), [(BALLS, True), ([(4, 4), *BALLS[1:]], False)])
def test_a_win_looks_unlike_a_loss_and_both_lead_with_score_and_par(newton, placed, is_black):
    newton.tap(port("T7"), *placed, "Guess")
    assert f"{newton.scene.match.saved.ending.points} points" in newton.words and "1 shot, par 6" in newton.words
    assert (share_of_ink(newton, PANEL) > 0.5) == is_black


def test_the_sum_is_a_tap_away_with_copy_result(newton):
    newton.tap(port("T7"), (4, 4), *BALLS[1:], "Guess", "Details", "Copy Result")
    parts = re.search(r"Balls found: 3 (\d+) Shots: 1, of 24 possible (\d+) Time: \S+ (\d+) Score (\d+)", newton.words)
    balls, shots, time, score = map(int, parts.groups())
    assert (balls, shots, balls + shots + time) == (150, 72, score)
    assert f"{score} points" in newton.clipboard.text


def test_after_a_loss_review_opens_on_the_marker_that_ruled_the_guess_out(newton):
    newton.tap(port("T7"), port("T2"), (4, 4), *BALLS[1:], "Guess", "Guess")
    judged = [newton.pixels(newton.square(cell).inflate(-4, -4)) for cell in [(4, 4), (3, 5)]]
    newton.tap("Review")
    assert "The boxed marker ruled this out." in newton.words and "But it was a hit." in newton.words
    assert [newton.pixels(newton.square(cell).inflate(-4, -4)) for cell in [(4, 4), (3, 5)]] == judged


def test_where_every_marker_fitted_review_shows_the_ray_and_the_few_layouts(newton):
    newton.tap(*SHOTS)
    setup, clues = newton.round.setup, newton.round.clues
    other = next(each for each in finish(layouts_that_fit(setup, clues)) if each != set(BALLS))
    newton.tap(*other, "Guess", "Review")
    assert "No marker ruled this out." in newton.words
    telling = telling_port(newton.player.current(RAY_CODECS[BLACK_BOX]).round)
    assert share_of_ink(newton, newton.square(telling)) > 0.5
    assert BLACK_BOX.fire(Layout(8, 8, other), telling) != BLACK_BOX.fire(Layout(8, 8, BALLS), telling)
    count, boards = survey(setup, clues).count, set()
    for _ in range(count):
        newton.tap("right")
        assert f"{count} layouts still fitted." in newton.words
        boards.add(newton.pixels(BOARD))
    assert len(boards) == count > 1


def layouts_that_fit(setup, clues):
    advice = yield from next_shot(setup, clues)
    return [advice.census.lanes.cells(layout) for layout in advice.sample]


def test_review_shows_how_a_better_shot_would_have_split_the_layouts(newton):
    newton.tap(*SHOTS[:4])
    setup, clues = newton.round.setup, newton.round.clues
    newton.tap(SHOTS[4], *BALLS, "Guess", "Review", SHOTS[4], "Why?")
    better, layouts = newton.scene.review.better[5].port, finish(layouts_that_fit(setup, clues))
    results = Counter(BLACK_BOX.fire(Layout(8, 8, balls), better) for balls in layouts)
    assert len(layouts) == survey(setup, clues).count
    assert (
        f"{len(results)} ways" in newton.words
        and f"{ceil(100 * max(results.values()) / len(layouts))}%" in newton.words
    )


@pytest.mark.parametrize(("shots", "ending"), [(32, "Solved."), (2, "The steps end here.")])
def test_review_walks_the_solution_from_the_markers_that_the_player_had(newton, shots, ending):
    newton.tap(*newton.round.setup.ports[:shots], pause=0)
    newton.tap("Give Up", "Give Up", "Review", "Solution")
    while "right" in newton.labels:
        newton.tap("right", pause=0.01)
    found = newton.scene.frames[-1].hints.marks.layout.balls
    assert ending in newton.words and found == (set(BALLS) if shots == 32 else {(1, 2), (6, 1)})


def test_review_says_both_ends_of_the_ray_that_would_have_told(newton):
    newton.tap(port("T0"), port("T1"), *BALLS[:3], (7, 7), "Guess", "Review")
    assert "With your balls: a hit." in newton.words and "out at the boxed square" in newton.words


def test_giving_up_with_the_right_balls_is_called_neither_a_miss_nor_a_miscount(newton):
    newton.tap(port("T0"), *BALLS)
    newton.key("q")
    newton.key("q")
    newton.wait(1)
    assert "missed" not in newton.words
    newton.tap("Review")
    assert "Your balls were right." in newton.words
