"""Boards: pictures that take the pen, and that a reader is told square by square."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import field, replace
from typing import Any, NamedTuple

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.glass import Point
from ..pen.press import Press
from .language import joined
from .nodes import Arrangement, Node, Role, node_class


class Tool(NamedTuple):
    """Something for a tap to do in a gesture's place."""

    label: str
    on_tap: Callable[[Point], object]


class PenArea:
    """What the pen means on a board. Each `on_` returns the move that it asks for, or None."""

    has_edges = False  # squares all round it, which are in no row or column

    def stops(self) -> list[Rect]:
        """Where the keys' cursor can stand."""
        return []

    def square_at(self, point: Point) -> Rect | None:
        """The room within which a press that starts at `point` is still a tap. Only such taps come here."""
        return next((square for square in self.stops() if square.collidepoint(point)), None)

    def takes_ink(self, point: Point) -> bool:
        """Whether a press that starts here is a stroke, however small it is."""
        return False

    def leaves_ink(self, press: Press) -> bool:
        return True

    def draw_cursor(self, canvas: Canvas, square: Rect) -> None:
        """Anything more that marks the square which the keys' cursor is on."""

    def tools(self) -> Sequence[Tool]:
        """For a player who has no gestures, if taps alone won't do. The first is the plain tap."""
        return ()

    def on_tap(self, point: Point) -> object: ...

    def on_hold(self, point: Point) -> object:
        """The pen has lifted after a hold. Where holds mean nothing, this is just a slow tap."""
        return self.on_tap(point)

    def on_stroke(self, press: Press) -> object:
        """Every stroke on the screen comes here, wherever it starts."""

    def on_eraser(self, press: Press) -> object:
        """A stylus's eraser has lifted, from a tap or a stroke."""

    def on_key(self, key: str, cursor: Point) -> object: ...

    def acknowledge(self, move: Any, press: Press) -> None:
        """Give the pen its click or its puff, now that its move has been made."""


class Square(Node):
    role = Role.SQUARE


class Fact(NamedTuple):
    """Something that a board's picture shows."""

    what: str
    place: Hashable = None  # the name of its square, if it has one
    is_news: bool = True  # if not, it is told only when asked for
    is_a_sign: bool = False  # it only points, so it is told after the words that say why


class Pickable(PenArea):
    """Squares whose move is just their name."""

    def __init__(self, squares: Iterable[tuple[object, Rect]]) -> None:
        self._squares = dict(squares)

    def stops(self) -> list[Rect]:
        return [*self._squares.values()]

    def on_tap(self, point: Point) -> object:
        return next((name for name, rect in self._squares.items() if rect.collidepoint(point)), None)


@node_class
class Board(Node):
    role = Role.BOARD
    painter: Callable[[Canvas], object]
    squares: Callable[[], Iterable[Square]]  # pinned. They, and the facts, are worked out only for a reader
    area: PenArea = field(default_factory=PenArea)
    on_move: Callable[[Any], object] = lambda move: None  # true if it has made the move
    facts: Callable[[], Iterable[Fact]] = tuple
    name_places: Callable[[list[Any]], str] = str

    def describe(self, canvas: Canvas, rect: Rect) -> Arrangement:
        facts = [*self.facts()]
        for square in self.squares():
            on_it = ", ".join(fact.what for fact in facts if fact.place == square.name)
            yield replace(square, state=joined(square.state, on_it, by=": ")) if on_it else square, rect

    def tell(self, facts: Iterable[Fact]) -> Iterator[str]:
        """Those that are alike go together."""
        alike = defaultdict[str, list[Hashable]](list)
        for what, place, *_how in facts:
            alike[what] += [place] if place else []
        for what, places in alike.items():
            where = self.name_places(places)
            yield joined(*((what, where) if places[1:] else (where, what)), by=": ")

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        self.painter(canvas)
