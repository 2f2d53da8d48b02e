"""Fonts, sprites and data files, each read when it is first wanted."""

import json
from collections.abc import Callable
from enum import Enum
from itertools import groupby
from pathlib import Path
from typing import Any

import pygame
from pygame import Surface

from .glass import INK, PAPER

HAND_SIZE = 13  # the bitmap fonts have one size, whatever is asked for
_CLEAR = (255, 0, 255)
_PIXELS = bytes.maketrans(b".#o", b"\0\1\2")


# Sets a text in the host's own type, so many pixels high, in black on a clear ground. None if it has no such letters.
Typesetter = Callable[[str, int], Surface | None]


def no_type(text: str, size: int) -> None:
    return None


class Font(str, Enum):  # a string is quicker to hash, and each word that is measured asks
    PLAIN = "helvR10.pcf"
    BOLD = "helvB10.pcf"
    TITLE = "helvB12.pcf"
    HEADLINE = "helvB18.pcf"
    HAND = "ComicRelief.woff"


class Assets:
    def __init__(self, folder: Path, typesetter: Typesetter = no_type) -> None:
        self.folder, self.typesetter = folder, typesetter
        self._fonts: dict[tuple[Font, int], pygame.Font] = {}
        self._sheets: dict[str, dict[str, list[str]]] = {}
        self._sprites: dict[tuple[str, bool], Surface] = {}

    def font_path(self, font: Font) -> Path:
        return self.folder / "fonts" / font.value

    def font(self, font: Font, size: int = HAND_SIZE) -> pygame.Font:
        if (font, size) not in self._fonts:
            self._fonts[font, size] = pygame.Font(self.font_path(font), size)
        return self._fonts[font, size]

    def data(self, name: str) -> Any:
        return json.loads((self.folder / name).read_bytes())

    def sheet(self, name: str) -> dict[str, list[str]]:
        """The rows of each sprite in a sheet. assets/sprites/README.md gives the format."""
        if name not in self._sheets:
            lines = (self.folder / "sprites" / f"{name}.txt").read_text(encoding="ascii").splitlines()
            blocks = [[line.split() for line in block] for filled, block in groupby(lines, bool) if filled]
            self._sheets[name] = {title: list(rows) for block in blocks for title, *rows in zip(*block, strict=True)}
        return self._sheets[name]

    def sprite(self, name: str, inverted: bool = False) -> Surface:
        """A sprite, named as `sheet/sprite`."""
        if (name, inverted) not in self._sprites:
            sheet, title = name.split("/")
            rows = self.sheet(sheet)[title]
            pixels = "".join(rows).encode().translate(_PIXELS)
            sprite = pygame.image.frombytes(pixels, (len(rows[0]), len(rows)), "P")
            sprite.set_palette([_CLEAR, PAPER, INK] if inverted else [_CLEAR, INK, PAPER])
            sprite.set_colorkey(0)
            self._sprites[name, inverted] = sprite
        return self._sprites[name, inverted]
