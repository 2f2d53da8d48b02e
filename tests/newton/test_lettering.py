from itertools import product
from string import ascii_letters, ascii_lowercase

import pygame
import pytest
from pygame import Rect

from game.newton.drawing import INK, Font, lettering
from game.newton.drawing.colours import PAPER
from game.newton.ui import Button

LINE = Rect(10, 100, 100, 12)


def picture(newton, text, font):
    image = lettering.render(newton.canvas.assets, text, font, INK)
    assert image.height == newton.canvas.assets.font(font).get_height()
    return pygame.image.tobytes(image, "RGBA")


@pytest.mark.parametrize("font", Font)
def test_each_letter_has_a_shape_of_its_own(newton, font):
    letters = ["Ł", "ź", "œ", "ř", "ğ", "ß", "¿", "„", "Д", "й", "λ", "?", "中"]
    assert len({picture(newton, letter, font) for letter in letters}) == len(letters)


def test_an_accented_capital_fits_its_line_and_keeps_the_baseline(newton):
    def foot(text):
        newton.canvas.fill(LINE, PAPER)
        newton.canvas.text(text, LINE)
        return newton.pixels(Rect(LINE.x, LINE.y + 4, LINE.width, 8))

    assert foot("Émile") == foot("Emile") and not newton.canvas.overflows


@pytest.mark.parametrize("text", ["a\0b", "\U0001f600", "\udc80", "\u0301", "\u202e", "مريم"])
def test_no_text_is_too_strange_to_draw(newton, text):
    assert all(picture(newton, text, font) for font in Font)


@pytest.mark.parametrize("font", [Font.PLAIN, Font.BOLD, Font.TITLE, Font.HEADLINE])
def test_no_two_letters_touch_so_rn_is_never_m(newton, font):
    def blots(text):
        image = lettering.render(newton.canvas.assets, text, font, INK)
        return len(pygame.mask.from_surface(image.convert_alpha()).connected_components())

    pairs = product(f"{ascii_letters}äöüéèàáñç", ascii_lowercase.replace("j", ""))  # a j hooks under its neighbour
    assert not [one + other for one, other in pairs if blots(one + other) < blots(one) + blots(other)]


def test_no_accent_on_a_capital_touches_a_buttons_frame(newton):
    place, under_the_frame = Rect(10, 100, 60, 19), Rect(20, 103, 40, 1)
    for capital in "ÀÁÂÃÄÅÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝĆČĞŐŘŚŠŹŽ":
        Button(place, capital, print).draw(newton.canvas, None)
        assert set(pygame.image.tobytes(newton.canvas.surface.subsurface(under_the_frame), "RGB")) == {*PAPER}, capital
