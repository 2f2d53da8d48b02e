"""Where the glass and its case sit in a window, and at what size."""

from math import floor
from typing import NamedTuple

from pygame import Rect

from ..drawing.glass import GLASS, Point

CASE = Rect(0, 0, 264, 416)
GLASS_IN_CASE = GLASS.move(12, 21)
SWITCH = Rect(0, 56, 10, 46)  # on the case, with a margin for fingers
# Scales are whole sixteenths, so a tile of 16 pixels always scales to whole pixels, and one tile can
# be redrawn without its neighbours.
TILE = 16


def is_on_the_switch(point: Point) -> bool:
    """`point` is measured from the corner of the glass."""
    return SWITCH.move(-GLASS_IN_CASE.x, -GLASS_IN_CASE.y).collidepoint(point)


def device_size(case: bool) -> Point:
    return CASE.size if case else GLASS.size


def largest_scale(room: Point, case: bool, fill: bool = False) -> float:
    """The largest scale that fits. From 2 up it is whole, unless told to fill the room."""
    width, height = device_size(case)
    fit = min(room[0] / width, room[1] / height)
    return floor(fit) if fit >= 2 and not fill else max(1, floor(fit * TILE)) / TILE


def scaled(size: Point, scale: float) -> Point:
    return -int(-size[0] * scale // 1), -int(-size[1] * scale // 1)


class Viewport(NamedTuple):
    size: Point  # of the window, in pixels
    case: bool
    fill: bool = False

    @property
    def scale(self) -> float:
        return largest_scale(self.size, self.case, self.fill)

    @property
    def device(self) -> Rect:
        width, height = scaled(device_size(self.case), self.scale)
        return Rect((self.size[0] - width) // 2, (self.size[1] - height) // 2, width, height)

    @property
    def glass(self) -> Rect:
        x, y = scaled(GLASS_IN_CASE.topleft if self.case else (0, 0), self.scale)
        return Rect((self.device.x + x, self.device.y + y), scaled(GLASS.size, self.scale))

    def to_glass(self, x: float, y: float) -> Point:
        """The Newton's pixel under a window's pixel."""
        glass, scale = self.glass, self.scale
        return floor((x + 0.5 - glass.x) / scale), floor((y + 0.5 - glass.y) / scale)
