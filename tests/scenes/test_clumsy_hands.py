"""Palms, double taps, stray typing and joined-up writing lose nothing."""

import random
from itertools import product
from math import cos, pi, sin

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP, Rect

from game.newton.drawing.glass import BOARD
from game.rules import RICOCHET
from game.saves.notes import points_of
from game.saves.ray_prefs import FROM_MEMORY
from tests.driver import code_of, port
from tests.helpers.notes import ACROSS, HIGH, LOW, strokes
from tests.helpers.strokes import shaky

PEN, PALM = 0, 1


@pytest.fixture
def pad(launch):
    return launch("--game", "notepad")


def at(x, y):
    return Rect(x, y, 1, 1)


def joined_up(x, y, width, height, arches=6):
    """Each arch goes up its stem, over, and down the next."""
    points = []
    for left in range(x, x + arches * width, width):
        top, radius = y - height + width / 2, width / 2
        over = ((left + radius - radius * cos(step * pi / 6), top - radius * sin(step * pi / 6)) for step in range(7))
        points += [(left, y), *over, (left + width, y)]
    return [(round(x), round(y)) for x, y in points]


def write_a_t(pad):
    pad.stroke([(40, 150), (64, 150)])
    pad.stroke([(52, 150), (52, 180)])


@pytest.mark.parametrize(("width", "height"), [(7, 20), (9, 26), (12, 28)])
def test_joined_up_writing_from_the_foot_of_a_letter_is_ink(pad, width, height):
    write_a_t(pad)
    pad.stroke(joined_up(53, 180, width, height))
    assert strokes(pad) == [0, 3]


def looped(x, y, width, height, loops=6):
    turns = (step * pi / 8 for step in range(16 * loops + 1))
    return [(round(x + width * (t / pi / 2 + sin(t) / 3)), round(y - height * (1 - cos(t)) / 2)) for t in turns]


def cupped(x, y, width, height):
    return [(across, 2 * y - height - down) for across, down in joined_up(x, y, width, height)]


def pointed(x, y, width, height):
    return [(x + width * leg // 2, y - height * (leg % 2)) for leg in range(13)]


@pytest.mark.parametrize(("width", "height"), [(7, 20), (9, 26), (12, 16)])
@pytest.mark.parametrize(
    ("letters", "sunk"),
    [(pointed, 0), *product((joined_up, looped, cupped), (0, 3, 9))],
    ids=lambda each: str(each)[:18],
)
def test_joined_up_writing_along_a_line_is_ink(pad, letters, sunk, width, height):
    pad.stroke([(40, 180), (170, 180)])
    pad.stroke(letters(53, 180 + sunk, width, height))
    assert strokes(pad) == [0, 2]


@pytest.mark.parametrize("seed", range(8))
def test_a_shaky_scrub_along_a_line_erases_it(pad, seed):
    rng = random.Random(seed)
    pad.stroke([(40, 180), (170, 180)])
    corners = [(50 + 9 * leg + rng.randint(-3, 3), 166 + 28 * (leg % 2) + rng.randint(-4, 4)) for leg in range(11)]
    pad.stroke(shaky(rng, corners, tremor=1))
    assert strokes(pad) == [0, 0]


def test_a_scrub_that_works_its_way_along_a_word_still_erases_it(pad):
    pad.stroke(joined_up(53, 180, 9, 26))
    pad.stroke([(50 + 5 * leg, 150 + 34 * (leg % 2)) for leg in range(13)])
    assert strokes(pad) == [0, 0]


@pytest.mark.parametrize("palm_lands_after", [0, 6])
def test_a_stroke_goes_on_under_a_palm_however_slow_it_is(pad, palm_lands_after):
    pad.finger(FINGERDOWN, PEN, at(30, 150))
    for step in range(10):
        if step == palm_lands_after:
            pad.finger(FINGERDOWN, PALM, at(200, 280))
        pad.wait(0.7)
        pad.finger(FINGERMOTION, PEN, at(38 + 8 * step, 150))
    pad.finger(FINGERUP, PEN, at(110, 150))
    pad.finger(FINGERUP, PALM, at(200, 280))
    (stroke,) = pad.player.notebook.note(1, pad.clock.now()).strokes
    assert [x for x, _y in points_of(stroke)] == list(range(30, 111, 8))


def test_a_palm_that_has_slid_gives_way_to_the_pen(pad):
    pad.finger(FINGERDOWN, PALM, at(200, 270))
    pad.finger(FINGERMOTION, PALM, at(208, 278))
    pad.wait(0.3)
    pad.finger(FINGERDOWN, PEN, at(30, 150))
    for step in range(10):
        pad.wait(0.1)
        pad.finger(FINGERMOTION, PEN, at(38 + 8 * step, 150))
    pad.finger(FINGERUP, PEN, at(110, 150))
    pad.wait(1)
    pad.finger(FINGERUP, PALM, at(208, 278))
    (stroke,) = pad.player.notebook.note(1, pad.clock.now()).strokes
    assert [x for x, _y in points_of(stroke)] == list(range(30, 111, 8))


@pytest.mark.parametrize("thumb", [(7, 0), at(3, 285), "Names"])
def test_a_hold_goes_on_under_a_thumb(newton, thumb):
    for target in (port("T3"), (2, 2)):
        newton.finger(FINGERDOWN, PEN, target)
        newton.wait(0.5)
        held = newton.pixels(BOARD)
        newton.finger(FINGERDOWN, PALM, thumb)
        newton.wait(1)
        assert newton.pixels(BOARD) == held
        newton.finger(FINGERUP, PEN, target)
        newton.finger(FINGERUP, PALM, thumb)
    assert set(newton.round.marks.notes) == {(2, 2)} and not (newton.round.shots or newton.round.balls)


def test_a_thumb_that_rested_first_leaves_no_note_once_the_pen_has_tapped(newton):
    newton.finger(FINGERDOWN, PALM, (7, 0))
    newton.wait(1)
    for kind in (FINGERDOWN, FINGERUP):
        newton.finger(kind, PEN, port("T0"))
    newton.finger(FINGERUP, PALM, (7, 0))
    assert newton.round.shots == 1 and not newton.round.marks.notes


@pytest.mark.parametrize("keys", ["6 space x space 7", "return return", "h space", "tab 1 space"])
def test_typing_never_presses_the_bin(pad, keys):
    pad.stroke(HIGH)
    pad.key(*keys.split())
    assert strokes(pad) == [0, 1]


def test_the_bin_can_still_be_pressed_by_aiming_at_it(pad):
    pad.key("tab", "return")
    assert not strokes(pad)


@pytest.fixture
def three_notes(pad):
    pad.stroke(HIGH)
    pad.stroke(LOW)
    pad.stroke(ACROSS)
    return pad


def bin_of(pad, place):
    return pad.rects_of("Crumple")[place]


def test_a_double_tap_on_a_bin_takes_one_note(three_notes):
    spot = bin_of(three_notes, 1)
    three_notes.tap(spot, spot, pause=0.1)
    assert strokes(three_notes) == [0, 1]


def test_a_binned_note_comes_back_to_its_place_after_a_restart(three_notes, launch):
    before = three_notes.pixels(Rect(0, 0, 240, 314))
    three_notes.tap(bin_of(three_notes, 1))
    pad = launch()
    pad.tap("Overview", "Bin", at(20, 40), "Up")
    assert pad.pixels(Rect(0, 0, 240, 314)) == before
    pad.tap("Overview")
    assert "Bin" not in pad.labels


def test_emptying_the_bin_asks_first(three_notes, launch):
    three_notes.tap(bin_of(three_notes, 1), "Overview", "Bin", "Empty the Bin", "Close")
    assert three_notes.player.notebook.binned == 1
    three_notes.tap("Empty the Bin", "Empty the Bin")
    assert not launch().player.notebook.binned


def test_notes_keep_their_order_however_often_one_place_is_split(three_notes, launch):
    book, now = three_notes.player.notebook, three_notes.clock.now()
    for number in range(100):
        book.write(1, [(number, 310), (number, 312)], now)
        book.split(1, 300, now)
    book = launch().player.notebook
    assert [book.note(place, now).strokes[0][0] for place in range(2, 102)] == list(range(99, -1, -1))


def test_a_click_that_comes_while_its_touch_is_still_down_counts_once(newton):
    newton.finger(FINGERDOWN, PEN, (2, 2))
    newton.tap((2, 2), pause=0.05)
    newton.finger(FINGERUP, PEN, (2, 2))
    assert len(newton.round.moves) == 1


def test_a_letter_that_is_typed_while_backspace_is_down_is_kept(newton):
    newton.tap("Names", "Players", "Add a Player")
    newton.send(pygame.KEYDOWN, key=pygame.K_BACKSPACE, scancode=pygame.KSCAN_BACKSPACE, mod=0)
    newton.hit_key(ord("ü"), pygame.KSCAN_LEFTBRACKET, text="ü")
    assert newton.scene.field.entry.text == "ü"


@pytest.mark.parametrize(("rest", "xs"), [(0, [30, 60, 90]), (4, [30, 60])])
def test_a_key_in_mid_stroke_drops_no_ink(pad, rest, xs):
    pad.down((30, 200))
    pad.move((60, 200))
    pad.wait(rest)
    pad.key("delete")
    pad.up((90, 230))
    assert [list(stroke[::2]) for stroke in pad.player.notebook.note(1, pad.clock.now()).strokes] == [xs]


@pytest.mark.parametrize("slip", [(-8, 0), (12, 3), (0, 9)])
def test_a_sloppy_double_tap_on_more_does_not_press_do_it(newton, slip):
    newton.tap(*map(port, ["T0", "T1", "T2", "B4"]), "Assist", "Assist")
    x, y = newton.point("More")
    newton.tap(at(x, y - 2), pause=0.15)
    assert "Do It" in newton.labels
    moves = newton.round.moves
    newton.tap(at(x + slip[0], y - 2 + slip[1]))
    assert newton.round.moves == moves and "Do It" in newton.labels


@pytest.mark.parametrize("slip", [0, 7])
def test_a_double_tap_on_an_edge_square_is_one_try_from_memory(launch, slip):
    launch().prefs.set(FROM_MEMORY, True)
    newton = launch("--code", code_of(rules=RICOCHET))
    square = newton.square(port("T3"))
    newton.tap(at(square.right - 3, square.centery), at(square.right - 3 + slip, square.centery), pause=0.15)
    assert newton.round.shots == 1
    newton.tap(port("T0"), port("T3"))
    assert newton.round.shots == 3
