"""Keys to tap, for a player with no real keyboard."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ..drawing.regions import Point
from .buttons import Key
from .controls import Action, Control
from .language import _

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm")
_KEY = Rect(0, 0, 22, 25)
_WIDE_KEY = Rect(0, 3 * _KEY.height, 33, _KEY.height)


class ScreenKeyboard:
    def __init__(self, midtop: Point, on_letter: Callable[[str], object], on_erase: Action) -> None:
        self._corner = (midtop[0] - 5 * _KEY.width, midtop[1])
        self._on_letter, self._on_erase = on_letter, on_erase
        self._is_shifted = False

    def controls(self) -> list[Control]:
        keys: list[Control] = []
        for row, letters in enumerate(_ROWS):
            indent = _WIDE_KEY.width if len(letters) < 10 else 0
            for place, letter in enumerate(letters.upper() if self._is_shifted else letters):
                rect = _KEY.move(self._corner).move(indent + place * _KEY.width, row * _KEY.height)
                keys.append(Key(rect, letter, partial(self._type, letter)))
        wide = _WIDE_KEY.move(self._corner)
        return [*keys, Key(wide, _("Shift"), self._shift), Key(wide.move(187, 0), _("Del"), self._on_erase)]

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _type(self, letter: str) -> None:
        self._is_shifted = False
        self._on_letter(letter)
