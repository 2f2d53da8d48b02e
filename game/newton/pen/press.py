"""Tells a tap from a hold from a stroke."""

from dataclasses import dataclass
from math import dist

from pygame import Rect

from ..drawing.glass import Point

SLOP = 6  # pixels that a tap may wander


@dataclass(eq=False, repr=False)
class Press:
    """The pen, from coming down until it lifts."""

    trail: list[Point]
    began: float
    square: Rect | None  # the square under the start: wandering inside it is still a tap
    held: bool = False  # it stayed put for the hold time
    strayed: bool = False  # it left the square: this is a stroke
    erases: bool = False  # it is a stylus's other end

    @property
    def start(self) -> Point:
        return self.trail[0]

    @property
    def point(self) -> Point:
        return self.trail[-1]

    @property
    def reach(self) -> float:
        """The furthest that it has been from its start."""
        return max(dist(point, self.start) for point in self.trail)

    def move(self, point: Point) -> None:
        if point != self.point:
            self.trail.append(point)
        if dist(point, self.start) > SLOP and not (self.square and self.square.collidepoint(point)):
            self.strayed = True

    def wait(self, now: float, hold_seconds: float) -> None:
        if not self.strayed and round(now - self.began, 6) >= hold_seconds:
            self.held = True
