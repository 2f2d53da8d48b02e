"""The desktop's own fonts, for the letters that ours lack."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from unicodedata import bidirectional

import pygame
from pygame import Surface

from ..drawing.lettering import can_draw

# How the names begin of the families that have many scripts, on Linux, Windows and macOS. The likeliest come first.
_FAMILIES = (
    *("notosanscjk", "dejavusans", "wenquanyi", "droidsans", "ipa", "takao", "nanum", "unifont", "freesans"),
    *("segoeui", "msgothic", "yugothic", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadee", "ebrima"),
    *("arialunicode", "hiraginosans", "pingfang", "applesdgothic", "geezapro", "kohinoor", "thonburi"),
    *("symbola", "notoemoji", "notocoloremoji", "applecoloremoji", "notosans"),
)
_BACKWARD_SCRIPTS = {"AL": "Arab", "R": "Hebr"}  # by Unicode's class of direction
_BASELINE = 0.86  # of the height


def _font_files() -> Iterator[str]:
    names = sorted(pygame.font.get_fonts())
    matches = (pygame.font.match_font(name) for family in _FAMILIES for name in names if name.startswith(family))
    return filter(None, matches)


@lru_cache(maxsize=8)
def _font(file: str, size: int) -> pygame.Font:
    return pygame.Font(file, size)


@lru_cache(maxsize=1024)
def _file_for(letter: str) -> str | None:
    for file in _font_files():
        with suppress(OSError, pygame.error):
            if can_draw(_font(file, 12), letter):
                return file
    return None


def set_in_system_type(text: str, size: int) -> Surface | None:
    runs = [(file, "".join(letters)) for file, letters in groupby(text, _file_for)]
    if not (images := [_set(run, _font(file, size), size) for file, run in runs if file]):
        return None  # so that it is spelt out; what is left out beside others is mostly a mark
    line, x = Surface((sum(image.width for image in images), size), pygame.SRCALPHA), 0
    for image in images:
        x += line.blit(image, (x, 0)).width
    return line


def _set(text: str, font: pygame.Font, size: int) -> Surface:
    is_backward = bidirectional(text[0]) in _BACKWARD_SCRIPTS
    font.set_direction(pygame.DIRECTION_RTL if is_backward else pygame.DIRECTION_LTR)
    font.set_script(_BACKWARD_SCRIPTS.get(bidirectional(text[0]), "Zyyy"))
    if font.get_height() > 3 * size:  # colour emoji come in one large size
        image = font.render(text, True, "black")
        return pygame.transform.smoothscale_by(image, size / image.height)
    line = Surface((font.size(text)[0], size), pygame.SRCALPHA)
    line.blit(font.render(text, False, "black"), (0, round(_BASELINE * size) - font.get_ascent()))
    return line
