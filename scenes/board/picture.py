"""What a board shows, and the order in which it is drawn."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from game.newton.pen.press import Press
from game.rules.grid import Cell, Layout, Port
from game.rules.marks import Marks
from game.rules.moves import Note
from game.rules.rays import trace

from . import marking
from .geometry import Place
from .pieces import Judged, Marker
from .sketch import Sketch, draw_over_markers, draw_under_balls
from .view import BoardView, Chances


class Hints(NamedTuple):
    """What a teacher adds to a picture."""

    boxed: tuple[Place, ...] = ()
    suggested: Port | None = None
    chances: Chances | None = None
    marks: Marks | None = None  # in place of the player's
    sketch: Sketch = Sketch()


class Picture(NamedTuple):
    """What a board shows. Rays are traced among the balls of `layout`."""

    layout: Layout
    markers: Mapping[Port, Marker]
    notes: Mapping[Cell, Note] = {}
    grey_rays: Iterable[Port] = ()
    inked_ray: Port | None = None
    inked_share: float = 1
    shown_ray: Port | None = None  # as a hold would show it
    judged: Mapping[Cell, Judged] = {}
    chances: Chances | None = None
    suggested: Port | None = None
    boxed: Collection[Place] = ()
    sketch: Sketch = Sketch()
    ticked: Iterable[Port] = ()
    flashing: Iterable[Port] = ()
    has_grid_lines: bool = True
    is_final: bool = False  # so that a held square or a dragged ball is not shown

    def with_hints(self, hints: Hints) -> Picture:
        layout, notes = hints.marks or (self.layout, self.notes)
        shown = self._replace(layout=layout, notes=notes, sketch=hints.sketch)
        return shown._replace(boxed=hints.boxed, suggested=hints.suggested, chances=hints.chances)


def draw_picture(view: BoardView, picture: Picture, press: Press | None = None) -> None:
    """With what the pen is about to do, if it is down."""
    layout, geometry = picture.layout, view.geometry
    marks, editing = Marks(layout, picture.notes), None if picture.is_final else press
    held, dragged = marking.held_cell(geometry, marks, editing), marking.dragged_ball(geometry, marks, editing)
    shown = marking.previewed_port(geometry, press) or picture.shown_ray
    view.grid(picture.has_grid_lines)
    if picture.chances:
        view.chances(picture.chances)
    else:
        view.notes((marks.after(marking.next_note(marks, held)) if held else marks).notes_in_view)
    for port in picture.grey_rays:
        view.ray(trace(layout, port), grey=True)
    if inked := shown or picture.inked_ray:
        view.ray(trace(layout, inked), share=1 if shown else picture.inked_share)
    draw_under_balls(view, picture.sketch)
    view.balls(layout.balls - {dragged} - picture.judged.keys(), haloed=bool(picture.chances))
    for cell, judged in picture.judged.items():
        view.ball_at(geometry.centre(cell), judged)
    view.markers(picture.markers, picture.boxed)
    draw_over_markers(view, picture.sketch)
    if picture.suggested:
        view.suggest(picture.suggested)
    for place in picture.boxed:
        view.box(place, has_marker=place in picture.markers)
    if shown:
        view.ray_ends(shown, trace(layout, shown), picture.markers)
    elif pressed := marking.pressed_port(geometry, press):
        view.invert(pressed)
    elif press and dragged:
        view.ball_at(press.point)
    elif held:
        view.box(held)  # the hold has taken: lift now
    view.ticks(picture.ticked)
    for port in set(picture.flashing):
        view.invert(port)
