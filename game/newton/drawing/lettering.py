"""One line of text as a picture, whatever letters it has."""

import unicodedata
from functools import lru_cache
from itertools import groupby

import pygame
from pygame import Surface

from .assets import Assets, Font
from .glass import Colour

_IN_THE_BITMAPS = {
    *map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x180))),
    *"\u2013\u2014\u2018\u2019\u201a\u201c\u201d\u201e\u2026",
}
_CLEAR = (255, 0, 255)

_Run = str | pygame.Mask  # in our own font, or already set in the host's


@lru_cache(maxsize=1024)
def width_of(assets: Assets, text: str, font: Font) -> int:
    face, runs = _runs_of(assets, text, font)
    return sum(_width_of(face, run) for run in runs)


@lru_cache(maxsize=128)
def render(assets: Assets, text: str, font: Font, colour: Colour) -> Surface:
    (face, runs), asked = _runs_of(assets, text, font), assets.font(font)
    if face is asked and runs == [text]:
        return face.render(text, False, colour)
    image, x = Surface((width_of(assets, text, font), asked.get_height()), depth=32), 0
    image.fill(_CLEAR)
    image.set_colorkey(_CLEAR)
    for run in runs:
        if isinstance(run, str):
            own = face.render(run, False, colour)
            image.blit(own, (x, image.height - own.height if face is asked else asked.get_ascent() - face.get_ascent()))
        else:
            run.to_surface(image, setcolor=colour, unsetcolor=None, dest=(x, (image.height - run.get_size()[1]) // 2))
        x += _width_of(face, run)
    return image


def has_all_letters(assets: Assets, text: str, font: Font) -> bool:
    """Whether that font can draw a text by itself, as pygame-gui would have it."""
    if font is Font.HAND:
        return all(_is_ours(assets, letter) for letter in text)
    return _IN_THE_BITMAPS.issuperset(text)


def _width_of(face: pygame.Font, run: _Run) -> int:
    return face.size(run)[0] if isinstance(run, str) else run.get_size()[0]


def _is_ours(assets: Assets, letter: str) -> bool:
    return letter in _IN_THE_BITMAPS or not letter.isprintable() or can_draw(assets.font(Font.HAND), letter)


def _runs_of(assets: Assets, text: str, font: Font) -> tuple[pygame.Font, list[_Run]]:
    """The font for a text, and the text in runs. The casual hand has Greek and Cyrillic too; the host has the rest."""
    face = assets.font(font)
    if _IN_THE_BITMAPS.issuperset(text):
        return face, [text]
    text = "".join(letter if letter.isprintable() or letter in _IN_THE_BITMAPS else "?" for letter in text)
    size = min(face.get_height(), face.get_ascent() + 3)
    runs: list[_Run] = []
    for is_ours, letters in groupby(text, lambda letter: _is_ours(assets, letter)):
        run = "".join(letters)
        runs.append(run if is_ours else _set_by_host(assets, run, size) or "".join(map(_spelt_out, run)))
    if font is not Font.HAND and not all(_IN_THE_BITMAPS.issuperset(run) for run in runs if isinstance(run, str)):
        face = assets.font(Font.HAND, face.get_height() - 1)
    return face, [run for run in runs if _width_of(face, run)] or ["?"]


@lru_cache(maxsize=256)
def _set_by_host(assets: Assets, text: str, size: int) -> pygame.Mask | None:
    """In two colours. What is pale, such as an emoji's face, keeps its outline."""
    if not (image := assets.typesetter(text, size)):
        return None
    covered, opaque = pygame.mask.from_surface(image, 100), Surface(image.size, depth=32)
    opaque.blit(image)
    inked = pygame.mask.from_threshold(opaque, "black", (128, 128, 128)).overlap_mask(covered, (0, 0))
    inside = covered
    for offset in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        inside = inside.overlap_mask(covered, offset)
    covered.erase(inside, (0, 0))
    inked.draw(covered, (0, 0))
    return inked


@lru_cache(maxsize=1024)
def can_draw(face: pygame.Font, letter: str) -> bool:
    """Whether a letter looks unlike the box that stands for any which the font lacks."""
    drawn, box = (pygame.image.tobytes(face.render(f" {each}", True, "black"), "RGBA") for each in (letter, "\ufdd0"))
    is_placed_apart = letter >= "\u0370" and unicodedata.category(letter) == "Mn"  # so its box looks different too
    return drawn != box and not is_placed_apart


def _spelt_out(letter: str) -> str:
    """For a letter that no font has: the end of its Unicode name, such as Ka, or else its number."""
    name = unicodedata.name(letter, "")
    if name.startswith(("VARIATION SELECTOR", "COMBINING")):
        return ""
    is_named = name and unicodedata.category(letter)[0] in "LM" and "-" not in name
    return name.split()[-1].title() if is_named else f"{ord(letter):X}"
