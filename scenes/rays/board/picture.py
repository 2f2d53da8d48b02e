"""What a board shows, and the order in which it is drawn."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.newton.pen.press import Press
from game.newton.ui import Fact
from game.rules.grid import Cell, Layout, Port
from game.rules.marks import Marks
from game.rules.moves import SquareNote
from game.rules.rays import Outcome, trace

from . import marking
from .overlay import Overlay, draw_under_balls
from .painter import BoardPainter, Line
from .pieces import Judged, Marker
from .pins import pinned_rays


class Picture(NamedTuple):
    """What a board shows. Rays are traced among the balls of `layout`."""

    layout: Layout
    markers: Mapping[Port, Marker]
    notes: Mapping[Cell, SquareNote] = {}
    grey_rays: Iterable[Port] = ()
    inked_ray: Port | None = None
    inked_share: float = 1
    shown_ray: Port | None = None  # as a hold would show it
    tested_ray: Port | None = None  # that a hold has just shown: it is only told
    only_told: Iterable[Fact] = ()  # what the eye would catch as it changed
    highlight: str = ""  # what to call the overlay's, if more than that can be said
    pinned: Mapping[Port, Outcome] = {}  # what each pinned marker says, read from the end that was tapped
    is_parading: bool = False  # so the inked ray is for show, and is not told
    judged: Mapping[Cell, Judged] = {}
    overlay: Overlay = Overlay()
    ticked: Iterable[Port] = ()
    flashing: Iterable[Port] = ()
    pencilled: frozenset[Cell] = frozenset()
    has_grid_lines: bool = True
    may_fire: bool = True  # if not, the edge squares have no arrows
    is_final: bool = False  # so that a held square or a dragged ball is not shown

    def with_overlay(self, overlay: Overlay) -> Picture:
        """Pins give way to an overlay that has rays or balls of its own."""
        layout, notes = overlay.marks or (self.layout, self.notes)
        has_its_own = overlay.rays or overlay.wrong_rays or overlay.tried or layout != self.layout
        return self._replace(layout=layout, notes=notes, overlay=overlay, pinned={} if has_its_own else self.pinned)


def draw_picture(painter: BoardPainter, picture: Picture, press: Press | None = None) -> None:
    """Draw a board, with what the pen is about to do if it is down."""
    layout, geometry, overlay = picture.layout, painter.geometry, picture.overlay
    marks, editing = Marks(layout, picture.notes), None if picture.is_final else press
    held, dragged = marking.held_cell(geometry, marks, editing), marking.dragged_ball(geometry, marks, editing)
    shown = marking.previewed_port(geometry, press) or picture.shown_ray
    right, wrong = pinned_rays(
        painter.style.rules, marking.under_the_pen(geometry, marks, editing).layout, picture.pinned
    )
    overlay = overlay._replace(rays=overlay.rays + right, wrong_rays=overlay.wrong_rays + wrong)
    painter.grid(picture.has_grid_lines, picture.may_fire)
    if overlay.chances:
        painter.chances(overlay.chances)
    else:
        painter.notes((marks.after(marking.next_note(marks, held)) if held else marks).notes_in_view, picture.pencilled)
    for port in picture.grey_rays:
        painter.ray(trace(layout, port), Line.GREY)
    if inked := shown or picture.inked_ray:
        painter.ray(trace(layout, inked), share=1 if shown else picture.inked_share)
    draw_under_balls(painter, overlay)
    painter.balls(layout.balls - {dragged} - picture.judged.keys(), bool(overlay.chances), picture.pencilled)
    for cell, judged in picture.judged.items():
        painter.ball_at(geometry.centre(cell), judged)
    picked = {*overlay.picked, *picture.flashing}
    painter.markers(picture.markers, picked)
    if overlay.suggested:
        painter.suggest(overlay.suggested)
    for place in picked:
        painter.pick_out(place, has_marker=place in picture.markers)
    for ray in overlay.wrong_rays:
        painter.cross_out(ray)
    if shown:
        painter.ray_ends(shown, trace(layout, shown), picture.markers)
    elif pressed := marking.pressed_port(geometry, press):
        painter.invert(pressed)
    elif press and dragged:
        painter.ball_at(press.point)
    elif held:
        painter.pick_out(held)  # the hold has taken: lift now
    painter.ticks(picture.ticked)
