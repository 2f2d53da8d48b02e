"""The frames that a reason is told in, and what it takes to make one from a set of markers."""

from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from game.newton.ui import _
from game.rules.grid import Cell, Layout, Port, cells_of
from game.rules.marks import Marks
from game.rules.moves import Move, Note
from game.rules.puzzle import Setup
from game.rules.rays import Clues, Outcome, Ray, outcome_at, trace
from game.solver.reasoning.steps import Squares

from ...board.picture import Hints
from ...board.sketch import Sketch
from .words import TEACHING_WORDS, RangedTeachingWords


class Frame(NamedTuple):
    """One picture, with its few words."""

    heading: str
    text: str = ""
    hints: Hints = Hints()
    move: Move | None = None  # that Do It makes
    lesson: str = ""  # that teaches the technique which the heading names


def lines(*sentences: str) -> str:
    return "\n".join(filter(None, sentences))


class Easel:
    def __init__(self, setup: Setup, clues: Clues) -> None:
        self.setup, self.clues = setup, clues
        self.words = RangedTeachingWords() if setup.is_ranged else TEACHING_WORDS[setup.rules]

    def layout(self, balls: Iterable[Cell]) -> Layout:
        return Layout(self.setup.rows, self.setup.cols, frozenset(balls))

    def marks(self, known: Squares) -> Marks:
        return Marks(self.layout(known.balls), dict.fromkeys(known.empty, Note.EMPTY))

    def ends_of(self, *ports: Port) -> tuple[Port, ...]:
        """These markers, with their partners."""
        return tuple(dict.fromkeys(end for port in ports for end in (port, outcome_at(self.clues, port).exit or port)))

    def going_wrong(self, sketch: Sketch, port: Port, *layouts: Iterable[Cell]) -> Sketch:
        """With this marker's ray among each set of balls, and an X wherever it comes out."""
        rays = tuple(trace(self.layout(balls), port) for balls in layouts)
        return sketch._replace(rays=rays, wrong_exits=tuple(ray.end for ray in rays if isinstance(ray.end, Port)))

    def would(self, end: Outcome) -> str:
        return self.words.would[end]() if end in self.words.would else _("The ray would come out at the X.")

    def did(self, port: Port) -> str:
        outcome = outcome_at(self.clues, port)
        return self.words.did_exit() if outcome.exit else self.words.did[outcome]()

    def lesson_on(self, port: Port) -> str:
        """The one about this kind of marker."""
        outcome = outcome_at(self.clues, port)
        if not (far := outcome.exit):
            return "hits" if outcome == self.setup.rules.head_on else "reflections"
        return "straight" if far.index == port.index and {far.side, port.side} in ({"T", "B"}, {"L", "R"}) else "turns"

    def open_squares(self, cells: Iterable[Cell], known: Squares) -> frozenset[Cell]:
        return frozenset(cells_of(self.setup.rows, self.setup.cols)).intersection(cells) - known.cells

    def as_far_as_known(self, port: Port, known: Squares) -> Ray:
        """A ray's path, up to the first squares that could still change it."""
        ray = trace(self.layout(known.balls), port)
        for length, three in enumerate(threes_along(ray, known.balls), start=1):
            if self.open_squares(three, known):
                return Ray(ray.path[:length], port, ray.path[length - 1])
        return ray


def threes_along(ray: Ray, balls: Collection[Cell]) -> Iterator[set[Cell]]:
    """For each square of a ray's path, the squares that it decides on there."""
    heading = None
    for (row, col), ahead in pairwise([*ray.path, ray.next_square]):
        before, heading = heading, (ahead[0] - row, ahead[1] - col)
        looked = set()
        for down, right in filter(None, (before, heading)):
            sides = (0,) if (row + down, col + right) in balls else (-1, 0, 1)
            looked |= {(row + down + side * right, col + right + side * down) for side in sides}
        yield looked
