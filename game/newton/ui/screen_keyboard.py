"""Keys to tap, for a player with no real keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..drawing.regions import Point
from .buttons import Key, SpriteKey
from .controls import Action, Control

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm")
_KEY = Rect(0, 0, 22, 25)


class ScreenKeyboard:
    def __init__(self, midtop: Point, on_letter: Callable[[str], object], on_erase: Action, last_key: str) -> None:
        self._rows = (*_ROWS[:-1], _ROWS[-1] + last_key)
        self._corner = (midtop[0] - 5 * _KEY.width, midtop[1])
        self._on_letter, self._on_erase = on_letter, on_erase
        self._is_shifted = False

    def controls(self) -> list[Control]:
        keys: list[Control] = []
        for row, letters in enumerate(self._rows):
            indent = _KEY.width if len(letters) < 10 else 0
            for place, letter in enumerate(letters.upper() if self._is_shifted else letters):
                rect = _KEY.move(self._corner).move(indent + place * _KEY.width, row * _KEY.height)
                keys.append(Key(rect, letter.replace(" ", "__"), partial(self._type, letter)))
        first = _KEY.move(self._corner).move(0, 3 * _KEY.height)
        shift = SpriteKey(first, "Shift", self._shift, "parts/up")
        return [*keys, shift, SpriteKey(first.move(9 * _KEY.width, 0), "Del", self._on_erase, "parts/left")]

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._on_letter(letter)
