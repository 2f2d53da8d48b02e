"""One line of text as a picture, whatever letters it has."""

from functools import lru_cache

import pygame
from pygame import Surface

from .assets import Assets, Font
from .colours import Colour

_IN_THE_BITMAPS = {
    *map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x180))),
    *"\u2013\u2014\u2018\u2019\u201a\u201c\u201d\u201e\u2026",
}


@lru_cache(maxsize=1024)
def width_of(assets: Assets, text: str, font: Font) -> int:
    face, text = _face_for(assets, text, font)
    return face.size(text)[0]


@lru_cache(maxsize=128)
def render(assets: Assets, text: str, font: Font, colour: Colour) -> Surface:
    (face, text), asked = _face_for(assets, text, font), assets.font(font)
    image = face.render(text, False, colour)
    if face is asked:
        return image
    return image.subsurface((0, face.get_ascent() - asked.get_ascent(), image.width, asked.get_height()))


def _face_for(assets: Assets, text: str, font: Font) -> tuple[pygame.Font, str]:
    """The casual hand has Greek and Cyrillic too. For a letter that it lacks, it draws a box."""
    if _IN_THE_BITMAPS.issuperset(text):
        return assets.font(font), text
    printable = "".join(letter if letter.isprintable() else "?" for letter in text)
    return assets.font(font) if font is Font.HAND else assets.font(
        Font.HAND, assets.font(font).get_height() - 1
    ), printable
