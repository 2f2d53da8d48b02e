"""A round of Black Box or Ricochet: a puzzle, and the moves made."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce

from .errors import IllegalMove
from .grid import Cell, Layout, Port
from .marks import Marks
from .moves import Fire, GiveUp, Guess, Mark, Move
from .puzzle import Puzzle, Setup
from .rays import Clues, marked_ports


@dataclass(frozen=True)
class Round:
    puzzle: Puzzle
    from_memory: bool = False  # only the latest shot shows, and repeats count
    moves: tuple[Move, ...] = ()

    # What the moves have led to. Only `play` sets these.
    fired: tuple[Port, ...] = ()
    clues: Clues = field(default_factory=dict)
    marked: Marks | None = None

    @property
    def setup(self) -> Setup:
        return self.puzzle.setup

    @property
    def shots(self) -> int:
        return len(self.fired)

    @property
    def marks(self) -> Marks:
        return self.marked or Marks(Layout(self.setup.rows, self.setup.cols, frozenset()))

    @property
    def placed(self) -> Layout:
        return self.marks.layout

    @property
    def balls(self) -> frozenset[Cell]:
        return self.placed.balls

    @property
    def has_begun(self) -> bool:
        """Whether the clock has started."""
        return bool(self.fired)

    @property
    def is_over(self) -> bool:
        return bool(self.moves) and isinstance(self.moves[-1], Guess | GiveUp)

    @property
    def gave_up(self) -> bool:
        return self.moves[-1:] == (GiveUp(),)

    def play(self, move: Move) -> Round:
        """The round after `move`. Raises IllegalMove, with words fit for the player."""
        if self.is_over:
            raise IllegalMove("This game is over.")
        match move:
            case Fire(port):
                after = self._fire(port)
            case Guess() | GiveUp():
                after = self
            case _:
                after = self._mark(move)
        return replace(after, moves=(*self.moves, move))

    def replay(self, moves: Iterable[Move]) -> Round:
        """The same puzzle from its start, after `moves`."""
        return reduce(Round.play, moves, Round(self.puzzle, self.from_memory))

    def undo(self) -> Round:
        """The round without its latest mark. Shots stand."""
        if self.is_over:
            raise IllegalMove("This game is over.")
        marks = [place for place, move in enumerate(self.moves) if isinstance(move, Mark)]
        if not marks:
            raise IllegalMove("No mark to undo. What is fired stays fired.")
        return self.replay(self.moves[: marks[-1]] + self.moves[marks[-1] + 1 :])

    def _fire(self, port: Port) -> Round:
        outcome = self.setup.rules.fire(self.puzzle.layout, port)
        is_known = port in marked_ports(self.clues)
        if is_known and not self.from_memory:
            raise IllegalMove("That edge square has its marker already.")
        clues = self.clues if is_known else {**self.clues, port: outcome}
        return replace(self, fired=(*self.fired, port), clues=clues)

    def _mark(self, mark: Mark) -> Round:
        marks = self.marks.after(mark)
        if self.setup.rules.limits_marks and len(marks.layout.balls) > self.setup.balls:
            raise IllegalMove("No ball is left to place. Lift one first.")
        return replace(self, marked=marks)
