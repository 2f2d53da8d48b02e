"""A slide is one picture with a few words. `Illustrator` has what it takes to make one about a set of markers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.newton.ui import Node, Nodes, PenArea, _, lines
from game.rules.grid import Cell, Port
from game.rules.marks import Marks
from game.rules.moves import Move, SquareNote
from game.rules.puzzle import Setup
from game.rules.rays import Clues, Ray, outcome_at, trace
from game.solver.assist.why import Stage
from game.solver.layouts.squares import Squares
from game.work import Work
from scenes.kit import panel

from ..board.board import ray_board
from ..board.geometry import Geometry
from ..board.overlay import Overlay
from ..board.picture import Picture
from ..board.styles import STYLES
from .sentences import STOPS, teaching_words


class Proof(NamedTuple):
    """What Why? would show. It is worked out only then."""

    goal: Squares
    work_out: Callable[[], Work[list[Stage]]]


class Slide(NamedTuple):
    heading: str
    text: str = ""
    overlay: Overlay = Overlay()
    move: Move | None = None  # that Do It makes
    lesson: str = ""  # that teaches what the heading names
    proof: Proof | None = None
    asides: Mapping[Cell, Slide] = {}  # what a tap on a framed square shows


class Illustrator:
    def __init__(self, setup: Setup, clues: Clues) -> None:
        self.setup, self.clues, self.style = setup, clues, STYLES[setup.rules]
        self.words, self.geometry = teaching_words(self.style, setup), Geometry(setup.rows, setup.cols)

    def marks(self, known: Squares) -> Marks:
        return Marks(self.setup.layout(known.balls), dict.fromkeys(known.empty, SquareNote.EMPTY))

    def ends_of(self, *ports: Port) -> tuple[Port, ...]:
        """These markers, with their partners."""
        return tuple(dict.fromkeys(end for port in ports for end in (port, outcome_at(self.clues, port).exit or port)))

    def rays(self, ports: Iterable[Port], balls: Iterable[Cell]) -> tuple[Ray, ...]:
        layout = self.setup.layout(balls)
        return tuple(trace(layout, port) for port in ports)

    def going_wrong(self, ports: Iterable[Port], balls: Iterable[Cell]) -> list[Port]:
        """Those of the markers whose rays these balls would send elsewhere."""
        layout = self.setup.layout(balls)
        return [port for port in ports if self.setup.rules.fire(layout, port) != outcome_at(self.clues, port)]

    def would_and_did(self, port: Port, balls: Iterable[Cell]) -> str:
        """How a marker's ray would end among these balls, and how it really did."""
        would, did = self.setup.rules.fire(self.setup.layout(balls), port), outcome_at(self.clues, port)
        return lines(
            _("The ray would come out at the X.") if would.exit else STOPS[would].would(),
            self.words.did_exit() if did.exit else STOPS[did].did(),
        )

    def view(
        self, slide: Slide, area: PenArea, on_move: Callable[[Cell], object] = lambda cell: None
    ) -> tuple[Nodes, Node]:
        """A slide on a board of its own, which has none of the player's marks."""
        picture = Picture(self.setup.layout(), self.style.markers(self.clues), may_fire=False).with_overlay(
            slide.overlay
        )
        return [ray_board(self.style, self.geometry, picture, area, on_move)], panel.Card(slide.heading, slide.text)
