"""Playing by keys: a cursor that stands in for the pen."""

from __future__ import annotations

from math import dist
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.regions import GLASS, STRIP, Point
from ..ui.controls import Backing, Button
from ..ui.scene import Scene

if TYPE_CHECKING:
    from .newton import Newton

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_SYNONYMS = {"enter": "return", "ctrl+z": "u", "ctrl+f": "f"}
_HOLD_KEY = "h"


class Keyboard:
    def __init__(self, newton: Newton) -> None:
        self._newton = newton
        self._places: WeakKeyDictionary[Scene, Point] = WeakKeyDictionary()
        self._is_holding = False
        self._has_spent_key = False  # on a command, so the text that it also sends is not typing
        self.shows_cursor = False

    def _buttons(self) -> list[Button]:
        return [control for control in self._newton.live_controls() if isinstance(control, Button)]

    def _control_stops(self) -> list[Rect]:
        return [control.rect for control in self._newton.live_controls() if not isinstance(control, Backing)]

    @property
    def cursor(self) -> Rect:
        """The square or control that the keys stand on. On a new screen, the likeliest one."""
        scene = self._newton.stack.top
        stops, place = scene.squares() + self._control_stops(), self._places.get(scene)
        if place:  # if what it stood on has gone, the nearest thing
            return min(reversed(stops), key=lambda stop: (not stop.collidepoint(place), dist(stop.center, place)))
        return next((button.rect for button in self._buttons() if button.key == "return"), stops[0])

    def key_down(self, key: str) -> None:
        newton, key = self._newton, _SYNONYMS.get(key, key)
        self._has_spent_key = False
        if key == "f11":
            newton.on_fullscreen_key()
        elif key == "f1":
            newton.on_help_key()
        elif self._is_holding:
            if key in _ARROWS:
                self._step(key)
                newton.pen_move(self.cursor.center)
        elif newton.is_pen_down or newton.stack.top.on_key(key, self.cursor.center if self.shows_cursor else None):
            self._has_spent_key = True
        elif newton.is_typing and (len(key.removeprefix("shift+")) == 1 or self._edits(key)):
            self.shows_cursor = False
        else:
            self._command(key)
            self._has_spent_key = True

    def type_text(self, text: str) -> None:
        if not self._has_spent_key:
            self._newton.stack.top.on_text(text)

    def _edits(self, key: str) -> bool:
        if self.shows_cursor and key in (*_ARROWS, "space"):
            return False
        return key == "space" or self._newton.widgets.edit(key=key)

    def _command(self, key: str) -> None:
        button = next((button for button in self._buttons() if button.key == key), None)
        if key in ("return", "space") and self.shows_cursor:
            self._tap(self.cursor.center)
        elif button:
            self._newton.activate(button)
        elif not self.shows_cursor:
            self.shows_cursor = key in (*_ARROWS, "tab", "shift+tab", "return", "space", _HOLD_KEY)
        elif key in _ARROWS:
            self._step(key)
        elif key in ("tab", "shift+tab"):
            self._tab(1 if key == "tab" else -1)
        elif key == _HOLD_KEY and self.cursor in self._newton.stack.top.squares():
            self._is_holding = True
            self._newton.pen_down(self.cursor.center, held=True)

    def key_up(self, key: str) -> None:
        self._has_spent_key = False
        if self._is_holding and key.endswith(_HOLD_KEY):
            self._is_holding = False
            if self._newton.press and self._newton.press.strayed:  # moving a held cursor draws nothing
                self._newton.pen_cancel()
            self._newton.pen_up(self.cursor.center)

    def let_go(self) -> None:
        self._is_holding = False

    def _tap(self, point: Point) -> None:
        self._places[self._newton.stack.top] = point
        self._newton.pen_down(point)
        self._newton.pen_up(point)

    def _step(self, arrow: str) -> None:
        (dx, dy), here = _ARROWS[arrow], self.cursor

        def distance(stop: Rect) -> int:
            gap_x = max(0, stop.left - here.right + 1, here.left - stop.right + 1)
            gap_y = max(0, stop.top - here.bottom + 1, here.top - stop.bottom + 1)
            off_centre = abs(stop.centerx - here.centerx) + abs(stop.centery - here.centery)
            return 10 * (gap_x + 3 * gap_y if dx else gap_y + 3 * gap_x) + off_centre

        def is_ahead(stop: Rect) -> bool:
            advance = (stop.centerx - here.centerx) * dx + (stop.centery - here.centery) * dy
            return 2 * advance > (here.width if dx else here.height)

        # The strip is for Tab and its letters, so that the arrows can't run out of a list.
        stops = self._newton.stack.top.squares() + self._control_stops()
        stops = [stop for stop in stops if STRIP.contains(here) or not STRIP.contains(stop)]
        self._places[self._newton.stack.top] = min(filter(is_ahead, stops), key=distance, default=here).center

    def _tab(self, step: int) -> None:
        """Through the controls; the board counts as one stop."""
        stops, here = self._newton.stack.top.squares()[:1] + self._control_stops(), self.cursor
        place = stops.index(here) if here in stops else 0
        self._places[self._newton.stack.top] = stops[(place + step) % len(stops)].center

    def draw(self, canvas: Canvas) -> None:
        """Four corners, which leave a box around the same square in view."""
        if self.shows_cursor:
            ring = self.cursor.inflate(4, 4).clip(GLASS)
            for name, corner in (("tl", "topleft"), ("tr", "topright"), ("bl", "bottomleft"), ("br", "bottomright")):
                place = Rect(0, 0, 9, 9).move_to(**{corner: getattr(ring, corner)})
                canvas.sprite(f"parts/cursor-{name}", place.center, inverted=STRIP.contains(self.cursor))
