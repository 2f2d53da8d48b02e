"""A board with its balls in plain view, for the help sheets, the start screens and the Sandbox."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import Point
from game.newton.pen.press import Press
from game.newton.ui.scene import Newton
from game.newton.ui.sound import Sound
from game.rules.errors import IllegalMove
from game.rules.grid import Cell, Layout, Port
from game.rules.marks import Marks
from game.rules.moves import Mark, MoveBall, Note, ToggleBall
from game.rules.rays import clues_from, trace

from ..match.kit import LivePicture
from ..words.refusals import RAY_REFUSALS, why_refused
from . import marking
from .geometry import Geometry
from .styles import Style
from .view import BoardView

_MOST_UNDOS = 200


class LiveBoard(LivePicture):
    def __init__(self, newton: Newton, style: Style, area: Rect, marks: Marks, fired: Iterable[Port]) -> None:
        self._newton, self.style = newton, style
        self.geometry = Geometry(marks.layout.rows, marks.layout.cols, area)
        self.marks = marks
        self.fired = list(fired)
        self.latest = next(reversed(self.fired), None)
        self.verdicts: dict[Cell, str] = {}  # "wrong" or "missed", for a sheet that shows a judged board
        self.held: Port | None = None  # where a drawn stylus holds, until the reader's own pen comes
        self.line = f"Try it: tap an edge square, or drag a {style.ball}."
        self.on_change: Callable[[], object] = lambda: None
        self._earlier: list[Marks] = []

    @classmethod
    def from_sheet(cls, newton: Newton, style: Style, area: Rect, sheet: dict[str, Any]) -> LiveBoard:
        def cells(name: str) -> list[Cell]:
            return [(row, col) for row, col in sheet.get(name, [])]

        notes = {cell: note for note in Note for cell in cells(note.value)}
        marks = Marks(Layout(sheet["rows"], sheet["cols"], frozenset(cells("balls"))), notes)
        board = cls(newton, style, area, marks, map(Port.parse, sheet["shots"]))
        board.verdicts = {cell: kind for kind in ("wrong", "missed") for cell in cells(kind)}
        board.held = Port.parse(sheet["held"]) if "held" in sheet else None
        board.line = sheet.get("try", board.line)
        return board

    def _layout_under(self, press: Press | None) -> Layout:
        """A dragged ball counts wherever it is now, so that the rays follow it."""
        origin = marking.dragged_ball(self.geometry, self.marks, press)
        if origin and press:
            target = self.geometry.square_under(press.point)
            if self.geometry.is_cell(target) and target not in self.marks.layout.balls:
                return self.marks.after(MoveBall(origin, target)).layout
        return self.marks.layout

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        view, layout = BoardView(canvas, self.geometry, self.style), self._layout_under(press)
        clues, previewed = (
            clues_from(self.style.rules, layout, self.fired),
            marking.previewed_port(self.geometry, press),
        )
        self.held = None if press else self.held
        previewed = previewed or self.held
        markers = self.style.markers(clues, self.latest)
        view.grid()
        view.notes({cell: note for cell, note in self.marks.notes.items() if cell not in layout.balls})
        for port in clues:
            view.ray(trace(layout, port), grey=True)
        if inked := previewed or self.latest:
            view.ray(trace(layout, inked))
        view.balls(layout.balls - self.verdicts.keys())
        for cell, kind in self.verdicts.items():
            view.balls([cell], kind)
        view.markers(markers)
        if previewed:
            view.ray_ends(previewed, trace(layout, previewed), markers)
        elif pressed := marking.pressed_port(self.geometry, press):
            view.invert(pressed)
        if self.held:
            x, y = self.geometry.centre(self.held)
            canvas.sprite("parts/stylus", (x + 13, y + 13))

    def squares(self) -> list[Rect]:
        return self.geometry.squares()

    def square_at(self, point: Point) -> Rect | None:
        return self.geometry.target_at(point)

    def leaves_ink(self, press: Press) -> bool:
        return marking.leaves_ink(self.geometry, self.marks, press)

    def on_tap(self, point: Point) -> None:
        match self.geometry.place_at(point):
            case Port() as port:
                self.fired += [port] * (port not in self.fired)
                self.latest = port
                self._newton.play(self.style.sound(self.style.rules.fire(self.marks.layout, port)))
                self._tell()
            case (row, col):
                self._newton.play(Sound.CLICK)
                self.mark(ToggleBall((row, col)))

    def on_hold(self, point: Point) -> None:
        if self.geometry.is_cell(cell := self.geometry.square_under(point)):
            self.mark(marking.next_note(self.marks, cell))

    def on_stroke(self, press: Press) -> None:
        if mark := marking.mark_of_stroke(self.geometry, self.marks, press):
            marking.poof(self._newton, self.geometry, mark)
            self.mark(mark)

    def mark(self, mark: Mark) -> None:
        try:
            marks = self.marks.after(mark)
        except IllegalMove as refusal:
            self.line = why_refused(refusal, RAY_REFUSALS)
        else:
            self._earlier = [*self._earlier[-_MOST_UNDOS:], self.marks]
            self._become(marks)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if mark := marking.mark_of_key(self.geometry, key, cursor):
            self.mark(mark)
        return mark is not None

    def undo(self) -> bool:
        can_undo = bool(self._earlier)
        if can_undo:
            self._become(self._earlier.pop())
        return can_undo

    def _become(self, marks: Marks) -> None:
        has_moved, self.marks = marks.layout != self.marks.layout, marks
        if has_moved:
            self.verdicts = {}
            self._tell()
        self.on_change()

    def _tell(self) -> None:
        if self.latest:
            self.line = self.style.tell(self.style.rules.fire(self.marks.layout, self.latest))
