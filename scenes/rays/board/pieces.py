"""Which sprites serve which size of square."""

from enum import Enum
from typing import NamedTuple

from game.newton.drawing import PANEL, SCREEN, TITLE, Canvas, Point
from game.rules.grid import Cell

# The least pitch for each size of piece, and the size of its small lamps.
_SIZES = ((28, 27, 19), (21, 19, 15), (19, 17, 13), (14, 13, 11), (0, 11, 11))
# The symbols for each size. A board with more pairs has smaller squares, and the smaller sheets hold more.
_SYMBOLS = {27: 11, 19: 11, 17: 9, 15: 9, 13: 7, 11: 7}


class Disc(Enum):
    HIT = "hit"
    REFLECT = "reflect"
    HOLLOW = "hollow"
    SOLID = "solid"


class Judged(Enum):
    WRONG = "wrong"
    MISSED = "missed"


class Marker(NamedTuple):
    disc: Disc
    pair: int | None = None  # picks the symbol
    is_small: bool = False
    is_latest: bool = False


class Pieces(NamedTuple):
    pitch: int

    def _size(self, is_small: bool = False) -> int:
        return next(small if is_small else size for least, size, small in _SIZES if self.pitch >= least)

    @property
    def radius(self) -> int:
        return self._size() // 2

    def radius_of(self, marker: Marker) -> int:
        return self._size(marker.is_small) // 2

    def draw(self, canvas: Canvas, name: str, centre: Point, inverted: bool = False) -> None:
        canvas.sprite(f"pieces-{self._size()}/{name}", centre, inverted)

    def draw_tick(self, canvas: Canvas, centre: Point, inward: Cell) -> None:
        """Draw a tick at a marker's lower right, below its symbol. With no room there, it stands outside the board."""
        top = _SYMBOLS[self._size()] // 2 + 1
        room = (self.pitch + 1) // 2 - top
        name = "parts/agrees-5" if room >= 5 else "parts/agrees-4"
        if room < 4:
            (down, right), away = inward, self.radius + 4
            x, y = centre[0] - right * (away + 1), centre[1] - down * away
            if not 4 <= x <= SCREEN.right - 4:
                name, x, y = "parts/agrees-narrow", max(2, min(x, SCREEN.right - 2)), y - 2
            canvas.sprite(name, (x, max(TITLE.bottom - 1, min(y, PANEL.top))))
            return
        place = canvas.assets.sprite(name).get_rect(right=centre[0] + (self.pitch + 1) // 2)
        canvas.sprite(name, place.move_to(bottom=centre[1] + max(top + place.height, self.radius + 1)).center)

    def draw_marker(self, canvas: Canvas, marker: Marker, centre: Point) -> None:
        size = self._size(marker.is_small)
        canvas.sprite(f"pieces-{size}/{marker.disc.value}", centre)
        is_heavy = canvas.is_bold and size > 13  # the smallest symbols would blot
        if is_heavy:
            canvas.ring(centre, size // 2, width=2)
        if marker.pair is not None:
            sheet = f"symbols-{_SYMBOLS[size]}"
            name = list(canvas.assets.sheet(sheet))[marker.pair]
            for nudge in range(2 if is_heavy else 1):
                canvas.sprite(f"{sheet}/{name}", (centre[0] + nudge, centre[1]), inverted=marker.disc is Disc.SOLID)
