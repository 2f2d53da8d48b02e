import random

import pygame
import pytest

from game.newton.drawing.glass import BOARD, GLASS
from game.rules.moves import Guess, SquareNote
from tests.driver import BALLS, port
from tests.helpers.strokes import shaky


def test_taps_in_one_batch_each_count_once(newton):
    newton.tap(port("T0"), port("T1"), port("T2"), (0, 0), (0, 0), (0, 0), pause=0)
    assert (newton.round.shots, newton.round.balls) == (3, {(0, 0)})


@pytest.mark.parametrize(("seconds", "balls", "notes"), [(0.349, 1, 0), (0.35, 0, 1)])
def test_there_is_no_gap_between_a_tap_and_a_hold(newton, seconds, balls, notes):
    newton.down(newton.point((2, 2)))
    newton.clock.advance(seconds)
    newton.up(newton.point((2, 2)))
    assert (len(newton.round.balls), len(newton.round.marks.notes)) == (balls, notes)


def test_the_right_button_holds_at_once(newton):
    for target in (port("T0"), (2, 2)):
        newton.down(newton.point(target), button=3)
        newton.up(newton.point(target), button=3)
    assert (newton.round.shots, newton.round.marks.notes) == (0, {(2, 2): SquareNote.EMPTY})


def test_a_port_inverts_under_the_pen_and_fires_nothing_if_the_focus_goes(newton):
    before, point = newton.pixels(BOARD), newton.point(port("T0"))
    newton.down(point)
    assert newton.pixels(BOARD) != before
    newton.send(pygame.WINDOWFOCUSLOST)
    newton.up(point)
    assert newton.pixels(BOARD) == before


def test_a_tap_counts_where_the_pen_came_down(newton):
    square = newton.square((2, 2))
    newton.stroke([(square.right - 2, square.centery), (square.right + 3, square.centery)])
    assert newton.round.balls == {(2, 2)}


def test_side_ports_reach_the_edge_of_the_screen(newton):
    y = newton.point(port("L2"))[1]
    newton.stroke([(0, y)])
    newton.stroke([(GLASS.right - 1, y + 23)])
    assert newton.round.fired == (port("L2"), port("R3"))


@pytest.mark.parametrize("seconds", [0.05, 0.3])
def test_a_sloppy_tap_stays_a_tap(newton, seconds):
    rng = random.Random(1)
    for number in range(1, 21):
        newton.stroke(shaky(rng, [newton.point((3, 3))] * 6, tremor=9), seconds)
        assert (len(newton.round.moves), len(newton.round.balls)) == (number, number % 2)


@pytest.mark.parametrize(("seconds", "step"), [(0.08, 25), (0.4, 6), (1.5, 2)])
def test_shaky_strokes_do_what_they_look_like(newton, seconds, step):
    rng, at = random.Random(step), newton.point
    for row in range(8):
        newton.stroke(shaky(rng, [at(port(f"L{row}")), at((row, 6))], step=step), seconds)
        assert set(newton.round.marks.notes) == {(row, col) for col in range(8)}
        newton.stroke(shaky(rng, [at((row, 0)), at((row, 7))] * 2 + [at((row, 0))], step=step), seconds)
        assert not newton.round.marks.notes
        newton.stroke(shaky(rng, [at((1, row)), at((4, row))], step=step), seconds)
        assert set(newton.round.marks.notes) == {(each, row) for each in range(1, 5)}
        newton.tap("Undo", (row, 1))
        newton.stroke(shaky(rng, [at((row, 1)), at((7 - row, 5))], step=step), seconds)
        assert newton.round.balls == {(7 - row, 5)}
        x, y = at((7 - row, 5))
        newton.stroke(
            shaky(rng, [(x, y), (x + 18, y - 6), (x - 18, y - 2), (x + 18, y + 2), (x - 18, y + 6)], step=step), seconds
        )
        assert not newton.round.balls
    assert newton.round.shots == 0


def test_no_stroke_ever_fires(newton):
    rng = random.Random(2)
    for _ in range(150):
        start = newton.point(rng.choice(newton.round.setup.ports))
        far = (
            (start[0] + rng.choice([-40, 40]), start[1] + rng.randint(-60, 60))
            if 30 < start[0] < 210
            else (120, start[1])
        )
        newton.stroke(shaky(rng, [start, far, rng.choice([start, far])]), rng.choice([0.02, 0.3, 2]))
    assert newton.round.shots == 0


def test_ink_and_clouds_are_gone_within_half_a_second(newton):
    blank, (x, y) = newton.pixels(BOARD), newton.point((3, 3))
    newton.down((x, y))
    newton.move((x + 40, y + 40))
    assert newton.pixels(BOARD) != blank
    newton.up((x + 40, y + 40))
    assert newton.pixels(BOARD) == blank
    newton.tap((3, 3))
    newton.stroke([(x - 20, y), (x + 20, y)] * 3)
    assert not newton.round.balls and newton.pixels(BOARD) != blank
    newton.wait(0.5)
    assert newton.pixels(BOARD) == blank


def test_a_double_tap_on_a_button_never_falls_through(newton):
    newton.tap("Extras", "Extras", pause=0.12)
    assert newton.showing == "Extras"
    icon = pygame.Rect(newton.point("Black Box"), (1, 1))
    newton.tap(icon, icon, pause=0.12)
    assert newton.showing == "PlayScene" and not newton.round.moves
    newton.tap("Help")
    newton.tap("Next page", "Next page", "Next page", pause=0.05)  # but a button that stays takes every tap
    assert newton.scene.page == 3


def test_a_tap_that_slides_just_off_its_square_draws_no_line(newton):
    x, y = newton.point((3, 3))
    newton.stroke([(x, y), (x + 16, y)])
    assert not newton.round.moves


def test_a_hold_shows_the_coming_note_before_the_pen_lifts(newton):
    inside = newton.square((3, 3)).inflate(-8, -8)
    newton.press((3, 3))
    coming = newton.pixels(inside)
    newton.up(inside.center)
    assert newton.round.marks.notes and newton.pixels(inside) == coming


@pytest.mark.parametrize(("one", "other"), [("Help", "Give Up"), ("Give Up", "Help"), ("Names", "Dates")])
def test_pressing_one_control_and_lifting_on_another_does_nothing(newton, one, other):
    before, start, end = newton.pixels(), newton.point(one), newton.point(other)
    newton.down(start)
    newton.move(end)
    assert newton.pixels() == before
    newton.up(end)
    assert newton.showing == "PlayScene" and newton.pixels() == before and not newton.sounds


def test_a_button_that_takes_anothers_place_under_the_pen_is_not_pressed(newton):
    newton.tap(port("T0"), *BALLS)
    newton.down(at := newton.point("Guess"))
    newton.scene.take(Guess())
    newton.pad.is_stale = True
    assert newton.rects_of("Review")[0].collidepoint(at)
    newton.up(at)
    assert newton.showing == "PlayScene"


def test_a_tap_asks_the_scene_for_its_view_once_as_it_lands_and_once_as_it_lifts(newton, monkeypatch):
    at, views, view = newton.point(port("T0")), [], newton.scene.view
    newton.wait(1)
    monkeypatch.setattr(newton.scene, "view", lambda: views.append(1) or view())
    for event in (newton.down, newton.up):
        event(at)
        newton.frame()
    assert newton.round.shots == 1 and len(views) == 2
