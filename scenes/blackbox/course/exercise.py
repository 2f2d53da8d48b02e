"""A small question about a board, and the judging of an answer. Any sound one is right."""

from collections.abc import Mapping
from enum import Enum
from itertools import combinations
from math import inf
from typing import Any

from game.newton.ui import _
from game.rules.grid import Cell, Layout, Port, cells_of
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX, clues_from, marked_ports, trace
from game.solver.census import some_layouts
from game.solver.evidence import Evidence
from game.solver.hints import proof_of
from game.solver.reasoning.steps import Squares
from game.solver.search import Search, ready_lanes
from game.solver.work import Budget, finish

from ...board.overlay import Overlay
from ...rays.teaching.slides import Illustrator, Proof, Slide

_MOST_LAYOUTS = 30  # that are looked at


class Ask(Enum):
    EMPTY = "empty"
    BALL = "ball"
    SHOT = "shot"  # one that tells apart all the layouts that fit


class Exercise:
    """The boards are so small that no search here makes the pen wait."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        """In the board, O is a found ball, x a hidden one, - a square known to be empty and . any other."""
        board, self.ask, self.wanted = data["board"].split(), Ask(data["ask"]), data.get("answers", 1)
        rows, cols = len(board), len(board[0])

        def cells(signs: str) -> frozenset[Cell]:
            return frozenset((row, col) for row, col in cells_of(rows, cols) if board[row][col] in signs)

        self.setup, self.known = Setup(BLACK_BOX, rows, cols, len(cells("Ox"))), Squares(cells("O"), cells("-"))
        self.clues = clues_from(BLACK_BOX, Layout(rows, cols, cells("Ox")), map(Port.parse, data["shots"].split()))
        self.art, self._search = (
            Illustrator(self.setup, self.clues),
            Search(finish(ready_lanes(self.setup)), self.clues),
        )

    def claim(self, cell: Cell) -> Squares:
        return Squares(frozenset({cell})) if self.ask is Ask.BALL else Squares(empty=frozenset({cell}))

    def fitting(self, more: Squares) -> list[Layout]:
        """A few of the layouts that fit the markers, what is known, and `more`."""
        lanes = self._search.lanes
        roots = self._search.roots(self.setup.counts, *map(lanes.mask, self.known.plus(more)))
        masks, _is_whole = finish(some_layouts(self._search, roots, Budget(inf), _MOST_LAYOUTS))
        return [self.art.layout(lanes.cells(mask)) for mask in masks]

    def objection_to(self, cell: Cell) -> Slide | None:
        """None if the square must be as it is asked for."""
        claim = self.claim(cell)
        otherwise = self.fitting(Squares(claim.empty, claim.balls))
        if not otherwise:
            return None
        layout = otherwise[0]
        heading = _("That one need not be a ball.") if claim.balls else _("That one need not be empty.")
        overlay = Overlay((cell,), tried=layout.balls - self.known.balls, rays=self.art.rays(self.clues, layout.balls))
        return Slide(heading, _("With the grey balls, every ray ends as its marker says."), overlay)

    def proof(self, goal: Squares, known: Squares) -> Proof:
        return Proof(goal, lambda: proof_of(finish(Evidence.of(self.setup, self.clues)), known, goal))

    def still_open(self, known: Squares) -> Squares:
        """Every sound answer that is not `known`."""
        certain = finish(Evidence.of(self.setup, self.clues)).proved.minus(known)
        return Squares(certain.balls) if self.ask is Ask.BALL else Squares(empty=certain.empty)

    def verdict_on(self, port: Port) -> tuple[bool, Slide]:
        """Whether this shot tells every layout from every other, with the rays that show it."""
        layouts = self.fitting(Squares())
        pairs = (pair for pair in combinations(layouts, 2) if len({BLACK_BOX.fire(each, port) for each in pair}) == 1)
        alike = next(pairs, None)
        shown = alike or layouts
        rings = frozenset(ball for layout in shown for ball in layout.balls) - self.known.balls
        hints = Overlay(suggested=port, tried=rings, rays=tuple(trace(layout, port) for layout in shown))
        if alike:
            return False, Slide(
                _("That one may not settle it."), _("With either grey ball, it ends the same way."), hints
            )
        return True, Slide(
            _("Right."),
            _("That ray ends in a different way for each grey ball, so its marker will tell you which."),
            hints,
        )

    def a_good_shot(self) -> Port:
        free = (port for port in self.setup.ports if port not in marked_ports(self.clues))
        return next(port for port in free if self.verdict_on(port)[0])
