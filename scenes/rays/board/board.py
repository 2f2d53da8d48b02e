"""The one board of rays. It turns the pen into shots and marks for its owner."""

from typing import Protocol

from pygame import Rect

from game.newton.drawing import Point, effects
from game.newton.pen.press import Press
from game.newton.ui import Newton, PenArea, Sound
from game.rules.grid import Port
from game.rules.marks import Marks
from game.rules.moves import Erase, Mark, ToggleBall

from . import marking
from .geometry import Geometry
from .styles import Style
from .view import BoardView

_MOST_CLOUDS = 6


class BoardOwner(Protocol):
    @property
    def marks(self) -> Marks: ...
    def on_port(self, port: Port) -> None: ...

    def on_previewed(self, port: Port) -> None:
        """A hold that began on this port has lifted."""

    def on_mark(self, mark: Mark) -> bool:
        """Make a mark. False if it was refused."""


class RayBoard(PenArea):
    def __init__(self, newton: Newton, style: Style, area: Rect, owner: BoardOwner) -> None:
        self._newton, self._owner = newton, owner
        self.geometry = Geometry(owner.marks.layout.rows, owner.marks.layout.cols, area)
        self.view = BoardView(newton.canvas, self.geometry, style)
        self.has_cursor = True

    def squares(self) -> list[Rect]:
        return self.geometry.squares() if self.has_cursor else []

    def square_at(self, point: Point) -> Rect | None:
        return self.geometry.target_at(point)

    def leaves_ink(self, press: Press) -> bool:
        return marking.leaves_ink(self.geometry, self._owner.marks, press)

    def on_tap(self, point: Point) -> None:
        match self.geometry.place_at(point):
            case Port() as port:
                self._owner.on_port(port)
            case (row, col) if self._owner.on_mark(ToggleBall((row, col))):
                self._newton.play(Sound.CLICK)

    def on_hold(self, point: Point) -> None:
        match self.geometry.place_at(point):
            case Port() as port:
                self._owner.on_previewed(port)
            case (row, col):
                self._owner.on_mark(marking.next_note(self._owner.marks, (row, col)))

    def on_stroke(self, press: Press) -> None:
        if marking.previewed_port(self.geometry, press):
            self.on_hold(press.start)
        elif (mark := marking.mark_of_stroke(self.geometry, self._owner.marks, press)) and self._owner.on_mark(mark):
            self.poof(mark)

    def on_key(self, key: str, cursor: Point) -> bool:
        if mark := marking.mark_of_key(self.geometry, key, cursor):
            self._owner.on_mark(mark)
        return mark is not None

    def poof(self, mark: Mark) -> None:
        """Show clouds over what has been erased."""
        if isinstance(mark, Erase | ToggleBall):  # a stroke toggles only a ball that it drags off the board
            cells = mark.cells if isinstance(mark, Erase) else (mark.cell,)
            self._newton.play(Sound.POOF)
            for cell in cells[:: 1 + (len(cells) - 1) // _MOST_CLOUDS]:
                self._newton.animate(effects.clouds(self.geometry.centre(cell)))
