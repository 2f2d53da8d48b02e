"""The board of a game in progress, and of one that has ended."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.newton.pen.press import Press
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.rays import all_clues, marked_ports, trace
from game.rules.round import Round
from game.rules.score import judge

from ..board import marking
from ..board.geometry import Place
from ..board.pieces import Marker
from ..board.view import BoardView

_PARADE_SECONDS, _PARADE_FRAMES = 1.2, 12  # for each ray


class Hints(NamedTuple):
    """What Assist adds to the board."""

    boxed: tuple[Place, ...] = ()
    suggested: Port | None = None
    chances: Mapping[Cell, float] | None = None
    is_exact: bool = False


def draw_round(
    view: BoardView, marks: Marks, markers: Mapping[Port, Marker], press: Press | None, hints: Hints | None
) -> None:
    geometry, hints = view.geometry, hints or Hints()
    previewed, dragged = marking.previewed_port(geometry, press), marking.dragged_ball(geometry, marks, press)
    held = marking.held_cell(geometry, marks, press)
    view.grid()
    if hints.chances:
        view.chances(hints.chances, hints.is_exact)
    else:
        view.notes((marks.after(marking.next_note(marks, held)) if held else marks).notes)
    if previewed:
        view.ray(trace(marks.layout, previewed))
    view.balls(marks.layout.balls - {dragged}, haloed=bool(hints.chances))
    view.markers(markers)
    if hints.suggested:
        view.suggest(hints.suggested)
    for place in hints.boxed:
        view.box(place)
    if previewed:
        view.ray_ends(previewed, trace(marks.layout, previewed), markers)
    elif pressed := marking.pressed_port(geometry, press):
        view.invert(pressed)
    elif press and dragged:
        view.ball_at(press.point)
    elif held:
        view.box(held)  # the hold has taken: lift now


class Reveal:
    """The judged balls, and the rays' true paths."""

    def __init__(self, round_: Round) -> None:
        self.judgement = judge(round_)
        # A twin is shown as the player placed it.
        self._layout = round_.placed if self.judgement.won else round_.puzzle.layout
        self._fired = list(round_.clues)
        marked = marked_ports(round_.clues)
        self._order = self._fired + [port for port in all_clues(round_.setup.rules, self._layout) if port not in marked]
        self._pinned: Port | None = None

    def pin(self, port: Port) -> None:
        """Show this ray until it, or another, is tapped."""
        self._pinned = None if port == self._pinned else port

    def parade(self, seconds: float) -> tuple[Port, float] | None:
        """After a win: the ray being inked, and how much of it."""
        if not self.judgement.won or self._pinned:
            return None
        turn, frame = divmod(int(seconds / _PARADE_SECONDS * _PARADE_FRAMES), _PARADE_FRAMES)
        return self._order[turn % len(self._order)], min(1, (frame + 1) / (0.6 * _PARADE_FRAMES))

    def draw(self, view: BoardView, markers: Mapping[Port, Marker], press: Press | None, seconds: float) -> None:
        shown = (
            marking.previewed_port(view.geometry, press) or marking.pressed_port(view.geometry, press) or self._pinned
        )
        view.grid()
        for port in self._fired if self.judgement.won else ():
            view.ray(trace(self._layout, port), grey=True)
        if shown:
            view.ray(trace(self._layout, shown))
        elif inked := self.parade(seconds):
            view.ray(trace(self._layout, inked[0]), share=inked[1])
        view.balls(self.judgement.found)
        view.balls(self.judgement.wrong, "wrong")
        view.balls(self.judgement.missed, "missed")
        view.markers(markers)
        if shown:
            view.ray_ends(shown, trace(self._layout, shown), markers)
