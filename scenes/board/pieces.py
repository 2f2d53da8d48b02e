"""Which sprites serve which size of square."""

from __future__ import annotations

from dataclasses import dataclass

from game.newton.canvas import Canvas
from game.newton.look import Point

# The least pitch; the pieces' sheet; the symbols' sheet. A board with more pairs has smaller squares,
# and the smaller sheets hold more symbols.
_SIZES = ((28, 27, 11), (21, 19, 11), (19, 17, 9), (14, 13, 7), (0, 11, 7))


@dataclass(frozen=True)
class Marker:
    disc: str
    pair: int | None = None  # picks the symbol
    is_small: bool = False


@dataclass(frozen=True)
class Pieces:
    pitch: int

    def _size(self, smaller: bool = False) -> tuple[int, int, int]:
        place = next(place for place, size in enumerate(_SIZES) if self.pitch >= size[0])
        return _SIZES[min(place + smaller, len(_SIZES) - 1)]

    @property
    def radius(self) -> int:
        return self._size()[1] // 2

    def draw(self, canvas: Canvas, name: str, centre: Point, inverted: bool = False) -> None:
        canvas.sprite(f"pieces-{self._size()[1]}/{name}", centre, inverted)

    def draw_marker(self, canvas: Canvas, marker: Marker, centre: Point) -> None:
        _, discs, symbols = self._size(marker.is_small)
        canvas.sprite(f"pieces-{discs}/{marker.disc}", centre)
        if marker.pair is not None:
            name = list(canvas.assets.sheet(f"symbols-{symbols}"))[marker.pair]
            canvas.sprite(f"symbols-{symbols}/{name}", centre, inverted=marker.disc == "solid")
