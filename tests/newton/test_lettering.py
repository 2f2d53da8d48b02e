from itertools import product
from pathlib import Path
from string import ascii_letters, ascii_lowercase

import pygame
import pygame_gui
import pytest
from pygame import Rect

from game.newton.drawing import INK, Canvas, Font, lettering
from game.newton.drawing.assets import Assets
from game.newton.drawing.glass import PAPER
from game.newton.host import system_type
from game.newton.ui import Button, PickList
from game.program import ASSETS

JAPANESE = "data/NotoSansJP-Regular.otf"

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
        newton.paint(Button(capital, print), place)
        assert set(pygame.image.tobytes(newton.canvas.surface.subsurface(under_the_frame), "RGB")) == {*PAPER}, capital


@pytest.fixture
def system_font(monkeypatch):
    """pygame-gui brings a Japanese font along, so this needs none of the system's."""
    monkeypatch.setattr(system_type, "_font_files", lambda: [Path(pygame_gui.__file__).parent / JAPANESE])
    system_type._file_for.cache_clear()
    yield
    system_type._file_for.cache_clear()


@pytest.mark.parametrize("font", Font)
def test_letters_that_our_fonts_lack_are_drawn_in_the_systems_in_two_colours(system_font, font):
    canvas = Canvas(Assets(ASSETS, system_type.set_in_system_type))
    place = canvas.text("A \u3055\u304f B", Rect(10, 100, 200, 24), font)
    each = (place.width - canvas.width_of("A  B", font)) / 2
    assert 10 <= each <= canvas.assets.font(font).get_height()
    assert {tuple(canvas.surface.get_at((x, y)))[:3] for x in range(240) for y in range(90, 130)} == {INK, PAPER}
    assert canvas.width_of("\u0e01", font) == canvas.width_of("Kai", font)  # which no font here has


def test_a_list_and_an_entry_line_tell_such_letters_apart(newton):
    def shown(name):
        newton.pad.navigator.cover(PickList(newton.pad, (20, 20), ["A long first row", name], 0, print))
        listed = newton.pixels(newton.scene.rect)
        newton.key("escape")
        newton.tap("Names", "Players", "Add a Player")
        newton.type(name)
        typed = newton.pixels(newton.scene.field.entry.rect)
        newton.tap("Close", "Close")
        return listed, typed

    assert all(one != other for one, other in zip(shown("\u3055"), shown("\u304f"), strict=True))
