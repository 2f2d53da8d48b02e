"""A board with its balls in plain view, for the help sheets, the homes and the Sandbox."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.pen.press import Press
from game.newton.ui import HISTORY_STEPS, Action, Group, Icon, Newton, Node, Sprite, _
from game.player.history import History
from game.rules.errors import IllegalMove
from game.rules.grid import Cell, Layout, Port
from game.rules.marks import Marks
from game.rules.moves import Fire, Mark, SquareNote
from game.rules.rays import Clues, clues_from, explained_ports, marked_ports, trace, unexplained
from scenes.kit.text.refusals import why_refused

from . import marking
from .board import BoardMove, Preview, RayPen, ray_board
from .geometry import Geometry
from .overlay import Overlay
from .painter import BoardPainter
from .picture import Picture, draw_picture
from .pieces import Judged
from .pins import after_a_tap
from .styles import Style
from .terms import RAY_REFUSALS

_MOST_RAYS_ON_LINES = 15  # any more would make a plaid, so the lines go, and the rays that meet nothing


class LiveBoard:
    def __init__(
        self,
        newton: Newton,
        style: Style,
        area: Rect,
        marks: Marks,
        fired: Iterable[Port],
        on_change: Action = lambda: None,
    ) -> None:
        self._newton, self.style, self._on_change = newton, style, on_change
        self.marks, self.fired = marks, list(fired)
        self.geometry = Geometry(marks.layout.rows, marks.layout.cols, area)
        self.latest = next(reversed(self.fired), None)
        self.judged: dict[Cell, Judged] = {}  # for a sheet that shows a finished game
        self.hidden: Layout | None = None  # for a sheet whose markers come from other balls than the reader's
        self.overlay = Overlay()  # for a sheet that shows what a hint would
        self.pencilled = frozenset[Cell]()
        self.held: Port | None = None  # where a drawn stylus holds, until the reader's own pen comes
        self._tested: Port | None = None
        self._pinned: Clues = {}
        self.line = style.words.try_it()
        self._history = History(marks)

    @classmethod
    def from_sheet(cls, newton: Newton, style: Style, area: Rect, sheet: Mapping[str, Any]) -> LiveBoard:
        def cells(name: str) -> list[Cell]:
            """The squares under a name. Each entry is a row and a column, or the two corners of a block."""
            blocks = (each if len(each) == 4 else each * 2 for each in sheet.get(name, []))
            return [
                cell
                for top, left, foot, right in blocks
                for cell in product(range(top, foot + 1), range(left, right + 1))
            ]

        notes = {cell: note for note in SquareNote for cell in cells(note.value)}
        marks = Marks(Layout(sheet["rows"], sheet["cols"], frozenset(cells("balls"))), notes)
        board = cls(newton, style, area, marks, map(Port.parse, sheet["shots"]))
        board.judged = {cell: judged for judged in Judged for cell in cells(judged.value)}
        board.hidden = replace(marks.layout, balls=frozenset(cells("hidden"))) if "hidden" in sheet else None
        board.held = Port.parse(sheet["held"]) if "held" in sheet else None
        board.pencilled = frozenset(cells("pencilled"))
        board.overlay = Overlay(
            tuple(cells("outlined")),
            tried=frozenset(cells("tried")),
            cleared=frozenset(cells("cleared")),
            bands=tuple(frozenset(cells(name)) for name in ("a", "b")),
        )
        board.line = _(sheet["try"]) if "try" in sheet else board.line
        return board

    def picture(self, press: Press | None) -> Picture:
        marks = marking.under_the_pen(self.geometry, self.marks, press)
        clues = clues_from(self.style.rules, self.hidden or marks.layout, self.fired)
        markers = self.style.markers(clues, self.latest)
        picture = Picture(
            marks.layout, markers, marks.notes, clues, self.latest, shown_ray=self.held, judged=self.judged
        )
        if len(self.fired) > _MOST_RAYS_ON_LINES:
            bent = [port for port, seen in clues.items() if not seen.exit or trace(marks.layout, port).bends]
            picture = picture._replace(grey_rays=bent, has_grid_lines=False)
        if self.hidden:
            picture = picture._replace(
                grey_rays=(),
                inked_ray=None,
                pinned=self._pinned,
                ticked=explained_ports(self.style.rules, marks.layout, clues),
            )
        return picture._replace(is_final=True, overlay=self.overlay, pencilled=self.pencilled, tested_ray=self._tested)

    def sketch(self, canvas: Canvas) -> None:
        draw_picture(BoardPainter(canvas, self.geometry, self.style), self.picture(None))

    def view(self, press: Press | None) -> Node:
        self.held = None if press else self.held
        pen = RayPen(self._newton, self.geometry, self.marks)
        stylus = Sprite("parts/stylus", at=self.geometry.rect(self.held).move(13, 13)) if self.held else None
        return Group([ray_board(self.style, self.geometry, self.picture(press), pen, self.take, press), stylus])

    def take(self, move: BoardMove) -> bool:
        self._tested = move.port if isinstance(move, Preview) else None
        if isinstance(move, Fire):
            self._fire(move.port)
        return isinstance(move, Mark) and self._mark(move)

    def _fire(self, port: Port) -> None:
        if self.hidden and port in marked_ports(clues := clues_from(self.style.rules, self.hidden, self.fired)):
            self._pinned = after_a_tap(self._pinned, port, self.style.rules, self.marks.layout, clues)
            return
        if port not in self.fired:
            self.fired.append(port)
        self.latest = port
        self._newton.play(self.style.sound(self.style.rules.fire(self.hidden or self.marks.layout, port)))
        self._tell()

    def _mark(self, mark: Mark) -> bool:
        try:
            marks = self.marks.after(mark)
        except IllegalMove as refusal:
            self.line = why_refused(refusal, RAY_REFUSALS)
            return False
        self._history.add(marks)
        self._become(marks)
        return True

    def on_icon(self, icon: Icon) -> bool:
        if has_stepped := icon in HISTORY_STEPS and self._history.step(HISTORY_STEPS[icon]):
            self._become(self._history.now)
        return has_stepped

    def _become(self, marks: Marks) -> None:
        has_moved, self.marks = marks.layout != self.marks.layout, marks
        if has_moved:
            self.judged, self.overlay = {}, Overlay(self.overlay.picked)
            self._tell()
        self._on_change()

    def _tell(self) -> None:
        if self.hidden and not unexplained(
            self.style.rules, self.marks.layout, clues_from(self.style.rules, self.hidden, self.fired)
        ):
            self.line = _("That fits: every one has its tick.")
        elif self.hidden:
            self.line = _("Not yet: each one needs a tick.")
        elif self.latest:
            self.line = self.style.tell(self.style.rules.fire(self.marks.layout, self.latest))
