"""One line of text as a picture, whatever letters it has."""

import unicodedata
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
    """The font for a text, and the text as it can draw it. The casual hand has Greek and Cyrillic too."""
    if _IN_THE_BITMAPS.issuperset(text):
        return assets.font(font), text
    hand = assets.font(font) if font is Font.HAND else assets.font(Font.HAND, assets.font(font).get_height() - 1)
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    spelt = "".join(letter if _can_draw(hand, letter) else _spelt_out(letter) for letter in text)
    return hand, spelt if hand.size(spelt)[0] else "?"


@lru_cache(maxsize=1024)
def _can_draw(face: pygame.Font, letter: str) -> bool:
    """Whether a letter looks unlike the box that stands for any which the font lacks."""
    drawn, box = (pygame.image.tobytes(face.render(f" {each}", False, "black"), "P") for each in (letter, "\ue000"))
    return drawn != box and (
        letter < "\u0370" or unicodedata.category(letter) != "Mn"
    )  # whose box is only placed apart


def _spelt_out(letter: str) -> str:
    """A stand-in that tells one letter from another: the end of its Unicode name, such as Ka, or else its number."""
    name = unicodedata.name(letter, "")
    if name.startswith(("VARIATION SELECTOR", "COMBINING")):
        return ""
    return (
        name.split()[-1].title()
        if name and unicodedata.category(letter)[0] in "LM" and "-" not in name
        else f"{ord(letter):X}"
    )
