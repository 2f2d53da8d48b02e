import random

import pytest
from hands import scribble, write
from pygame import Rect

from game.newton.pen.gestures import is_sharp_scrub
from game.newton.pen.handwriting import CODE_CHARACTERS, candidates
from game.rules.short_code import ALPHABET
from tests.helpers.strokes import neatly, zigzag

BOX = Rect(0, 0, 30, 34)
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def test_it_weighs_the_characters_of_codes_unless_told_otherwise():
    assert CODE_CHARACTERS == ALPHABET and sorted(candidates(neatly("S", BOX))) == sorted(ALPHABET)
    assert candidates(neatly("S", BOX), "2345")[0] == "5"
    assert [candidates(neatly("O", BOX), alphabet)[0] for alphabet in (ALPHABET, LETTERS)] == ["0", "O"]


@pytest.mark.parametrize("alphabet", [ALPHABET, LETTERS])
def test_the_weights_read_neat_shapes_and_most_careless_ones(alphabet):
    assert "".join(candidates(neatly(each, BOX), alphabet)[0] for each in alphabet) == alphabet
    rng = random.Random(99)
    assert sum(each in candidates(write(each, rng), alphabet)[:3] for each in alphabet * 3) >= 0.9 * 3 * len(alphabet)


@pytest.mark.parametrize("ink", [[], [[]], [[(5, 5)]], [[(5, 5), (7, 6)]], [[(0, 0)], [(20, 20)]], [zigzag(BOX, 9)]])
def test_a_dot_or_a_zigzag_is_no_character(ink):
    assert candidates(ink) == []


def test_nearly_every_scribble_is_refused():
    rng = random.Random(99)
    assert sum(not candidates(scribble(rng)) for _ in range(60)) >= 54


def test_no_character_is_taken_for_a_scrub():
    box = Rect(0, 0, 60, 50)
    strokes = [stroke for each in "038BSPRGMW" for style in (0, 1) for stroke in neatly(each, box, style)]
    assert not any(map(is_sharp_scrub, strokes)) and is_sharp_scrub(zigzag(box, 4))
