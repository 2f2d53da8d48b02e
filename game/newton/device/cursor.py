"""The cursor that stands in for the pen: where it is, and where the arrows and Tab take it."""

from math import dist
from weakref import WeakKeyDictionary

from pygame import Rect

from ..drawing.glass import STRIP, Point
from ..ui.buttons import Button
from ..ui.scene import Scene
from .controls import LiveControls
from .state import NewtonState

ACROSS, DOWN = 0, 1
# Each with its way, and the end that it goes to.
SIDES = {"shift+left": (ACROSS, 0), "shift+right": (ACROSS, -1), "shift+up": (DOWN, 0), "shift+down": (DOWN, -1)}
_DIGITS = {digit: (None, place) for place, digit in enumerate("1234567890")}
JUMPS = SIDES | _DIGITS | {"home": (ACROSS, 0), "end": (ACROSS, -1)}


class Cursor:
    def __init__(self, newton: NewtonState, controls: LiveControls) -> None:
        self._newton, self._navigator, self._controls = newton, newton.navigator, controls
        self._places: WeakKeyDictionary[Scene, Point] = WeakKeyDictionary()
        self._squares_left, self.has_picked_a_row = self._places.copy(), False

    def _squares(self) -> list[Rect]:
        return self._newton.board.area.stops()

    def _control_stops(self) -> list[Rect]:
        return [rect for control, rect in self._controls if control.is_a_stop]

    @property
    def square(self) -> Rect | None:
        """The one that it last stood on, or else the first."""
        squares, place = self._squares(), self._squares_left.get(self._navigator.top)
        return min(squares, key=lambda square: dist(square.center, place) if place else 0, default=None)

    @property
    def rect(self) -> Rect:
        """The square or control that it stands on. On a new screen, the likeliest one."""
        stops, place = self._squares() + self._control_stops(), self._places.get(self._navigator.top)
        if place:  # if what it stood on has gone, the board, or else the nearest thing
            nearest = min(reversed(stops), key=lambda stop: (not stop.collidepoint(place), dist(stop.center, place)))
            return nearest if nearest.collidepoint(place) else self.square or nearest
        chief = self._navigator.top.chief_keys
        return next((rect for each, rect in self._controls if isinstance(each, Button) and each.key in chief), stops[0])

    @property
    def is_on_a_square(self) -> bool:
        return self.rect in self._squares()

    def move_to(self, stop: Rect) -> None:
        self._places[self._navigator.top], self.has_picked_a_row = stop.center, False
        if self._newton.board.area.square_at(stop.center):
            self._squares_left[self._navigator.top] = stop.center

    def jump(self, key: str) -> None:
        """A digit picks a row or, straight after a row was picked, a column."""
        (way, place), squares, area = JUMPS[key], self._squares(), self._newton.board.area
        way = (ACROSS if self.has_picked_a_row else DOWN) if way is None else way
        if here := self.square:
            lines = sorted({square.center[way] for square in squares})
            lines = lines[1:-1] if area.has_edges and key not in SIDES else lines
            line = lines[min(place, len(lines) - 1)]
            self.move_to(min(squares, key=lambda each: (each.center[way] != line, dist(each.center, here.center))))
        self.has_picked_a_row = way == DOWN

    def step(self, dx: int, dy: int) -> None:
        here = self.rect

        def distance(stop: Rect) -> int:
            gap_x = max(0, stop.left - here.right + 1, here.left - stop.right + 1)
            gap_y = max(0, stop.top - here.bottom + 1, here.top - stop.bottom + 1)
            off_centre = abs(stop.centerx - here.centerx) + abs(stop.centery - here.centery)
            return 10 * (gap_x + 3 * gap_y if dx else gap_y + 3 * gap_x) + off_centre

        def is_ahead(stop: Rect) -> bool:
            advance = (stop.centerx - here.centerx) * dx + (stop.centery - here.centery) * dy
            return 2 * advance > (here.width if dx else here.height)

        # The strip is for Tab and its letters, so that the arrows can't run out of a list.
        stops = self._squares() + self._control_stops()
        stops = [stop for stop in stops if STRIP.contains(here) or not STRIP.contains(stop)]
        self.move_to(min(filter(is_ahead, stops), key=distance, default=here))

    def tab(self, step: int) -> None:
        """Step through the controls. The board counts as one stop."""
        stops, here = [*filter(None, [self.square]), *self._control_stops()], self.rect
        place = stops.index(here) if here in stops else 0
        self.move_to(stops[(place + step) % len(stops)])
