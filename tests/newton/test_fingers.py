from itertools import permutations

import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, Rect

from game.newton.drawing.glass import BOARD
from tests.driver import port

THUMB, FINGER = 0, 1
RESTS = [(4, 4), port("L3"), "Give Up", "Names", Rect(3, 285, 1, 1), Rect(-8, 100, 1, 1)]


def touch(newton, target, **details):
    newton.finger(FINGERDOWN, FINGER, target, **details)
    newton.finger(FINGERUP, FINGER, target, **details)


def test_a_touch_counts_once_though_sdl_reports_it_as_a_click_too(newton):
    newton.down(newton.point((2, 2)), touch=True)
    newton.finger(FINGERDOWN, FINGER, (2, 2))
    newton.up(newton.point((2, 2)), touch=True)
    newton.finger(FINGERUP, FINGER, (2, 2))
    assert len(newton.round.moves) == 1


def test_a_click_counts_once_though_sdl_reports_it_as_a_touch_too(newton):
    newton.tap((2, 2))
    touch(newton, (2, 2), touch_id=-1)
    assert len(newton.round.moves) == 1


def test_a_click_that_echoes_a_touch_is_dropped(newton):
    touch(newton, (2, 2))
    newton.wait(0.1)
    newton.tap((2, 2))
    assert newton.round.balls == {(2, 2)}
    newton.tap((2, 2))
    assert not newton.round.balls


@pytest.mark.parametrize("rest", RESTS)
def test_a_resting_thumb_blocks_nothing_and_does_nothing(newton, rest):
    newton.finger(FINGERDOWN, THUMB, rest)
    newton.wait(1)
    touch(newton, port("T0"))
    for kind, target in ((FINGERDOWN, (6, 0)), (FINGERMOTION, (6, 1)), (FINGERUP, (6, 1))):
        newton.finger(FINGERMOTION, THUMB, rest)
        newton.finger(kind, FINGER, target)
    newton.finger(FINGERUP, THUMB, rest)
    assert newton.showing == "PlayScene" and newton.round.fired == (port("T0"),)
    assert set(newton.round.marks.notes) == {(6, 0), (6, 1)}


@pytest.mark.parametrize("lifts", list(permutations(range(3))))
def test_taps_that_overlap_all_count(newton, lifts):
    targets = [port("T0"), (2, 2), port("T2")]
    for kind, fingers in ((FINGERDOWN, range(3)), (FINGERUP, lifts)):
        for finger in fingers:
            newton.finger(kind, finger, targets[finger])
            newton.wait(0.04)
    assert (set(newton.round.fired), newton.round.balls) == ({port("T0"), port("T2")}, {(2, 2)})


def test_a_thumb_that_lands_in_the_middle_of_a_line_does_not_spoil_it(newton):
    newton.finger(FINGERDOWN, FINGER, (6, 0))
    newton.finger(FINGERMOTION, FINGER, (6, 1))
    newton.finger(FINGERDOWN, THUMB, Rect(3, 285, 1, 1))
    newton.wait(0.4)
    newton.finger(FINGERUP, FINGER, (6, 2))
    assert set(newton.round.marks.notes) == {(6, 0), (6, 1), (6, 2)}


def test_a_thumb_on_the_case_leaves_a_preview_alone(newton):
    newton.finger(FINGERDOWN, FINGER, port("T3"))
    newton.wait(0.5)
    preview = newton.pixels(BOARD)
    newton.finger(FINGERDOWN, THUMB, Rect(-8, 100, 1, 1))
    assert newton.pixels(BOARD) == preview


def test_a_finger_never_lands_on_a_screen_that_another_has_opened(newton):
    spot, play = newton.square((2, 2)), newton.scene
    newton.finger(FINGERDOWN, THUMB, spot)
    touch(newton, "Help")
    newton.wait(0.1)
    sheet = newton.pixels()
    newton.finger(FINGERUP, THUMB, spot)
    assert newton.pixels() == sheet and not play.round.moves


def test_a_thumb_that_has_rested_on_a_button_presses_nothing_as_it_lifts(newton):
    newton.finger(FINGERDOWN, THUMB, "Help")
    newton.wait(5)
    newton.finger(FINGERUP, THUMB, "Help")
    assert newton.showing == "PlayScene"


def test_a_slow_drag_outlasts_a_thumb_that_lands_meanwhile(newton):
    newton.tap((1, 1))
    newton.finger(FINGERDOWN, FINGER, (1, 1))
    newton.finger(FINGERMOTION, FINGER, (1, 3))
    newton.finger(FINGERDOWN, THUMB, (7, 0))
    newton.wait(2)
    newton.finger(FINGERUP, FINGER, (1, 5))
    newton.finger(FINGERUP, THUMB, (7, 0))
    assert newton.round.balls == {(1, 5)} and not newton.round.marks.notes


def test_a_resting_thumb_blocks_no_key(newton):
    newton.finger(FINGERDOWN, THUMB, (7, 0))
    newton.key("f")
    assert newton.showing == "Find"


def test_a_cancelled_touch_fires_nothing_and_the_next_one_does(newton):
    pointers, place = newton.device.pointers, newton.point(port("T0"))
    pointers.down("finger", place)
    pointers.cancel("finger")
    pointers.up("finger", place)
    assert newton.round.shots == 0 and not newton.pad.press
    newton.tap(port("T0"))
    assert newton.round.shots == 1
