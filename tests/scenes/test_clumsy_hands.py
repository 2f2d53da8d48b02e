"""Palms, double taps, stray typing and joined-up writing lose nothing."""

from math import cos, pi, sin

import pytest
from pygame import Rect

from tests.scenes.test_notepad import ACROSS, HIGH, LOW, strokes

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


def test_a_scrub_that_works_its_way_along_a_word_still_erases_it(pad):
    pad.stroke(joined_up(53, 180, 9, 26))
    pad.stroke([(50 + 5 * leg, 150 + 34 * (leg % 2)) for leg in range(13)])
    assert strokes(pad) == [0, 0]


@pytest.fixture
def three_notes(pad):
    pad.stroke(HIGH)
    pad.stroke(LOW)
    pad.stroke(ACROSS)
    return pad


def bin_of(pad, place):
    return [each.rect for each in pad.scene.controls() if each.label == "Crumple"][place]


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
    three_notes.tap(bin_of(three_notes, 1), "Overview", "Bin", "Empty the Bin", "Keep")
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
