"""A round of Black Box or Ricochet: a puzzle, and the moves made."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .errors import IllegalMove, Refusal, check_room_after
from .grid import Cell, Layout, Port
from .kinds import RoundKind
from .marks import Marks, Slate, newest_first
from .moves import Fire, GiveUp, Guess, Mark, Move, Pencil, RayRefusal
from .puzzle import Puzzle, Setup
from .rays import Clues, marked_ports


class PlayerView(NamedTuple):
    """All that a player can see of a round, and so all that Assist is handed."""

    setup: Setup
    clues: Clues
    marks: Marks
    newest_first: list[Cell]  # the marked squares
    may_fire: bool


@dataclass(frozen=True)
class Round:
    puzzle: Puzzle
    from_memory: bool = False  # only the latest shot shows, and repeats count
    moves: tuple[Move, ...] = ()

    # What the moves have led to. Only `play` sets these.
    fired: tuple[Port, ...] = ()
    clues: Clues = field(default_factory=dict)
    marked: Marks | None = field(default=None, compare=False)
    before_pencil: Marks | None = field(default=None, compare=False)  # while the pencil is up

    def __post_init__(self) -> None:
        if self.puzzle.given and not self.clues:
            self.clues.update(self.puzzle.given_clues)

    @property
    def setup(self) -> Setup:
        """The setup, as the player is told it."""
        return self.puzzle.known

    @property
    def kind(self) -> RoundKind:
        return RoundKind.of(self.setup, self.from_memory, self.puzzle.grade)

    @property
    def shots(self) -> int:
        return len(self.fired)

    @property
    def marks(self) -> Marks:
        return self.marked or Marks(self.setup.layout())

    @property
    def placed(self) -> Layout:
        return self.marks.layout

    @property
    def balls(self) -> frozenset[Cell]:
        return self.placed.balls

    @property
    def pencilled(self) -> frozenset[Cell]:
        """The squares whose ball or note in view is new since the pencil was taken up."""
        if not (before := self.before_pencil):
            return frozenset()
        notes = (cell for cell, note in self.marks.notes_in_view.items() if before.notes.get(cell) is not note)
        return (self.balls - before.layout.balls).union(notes)

    @property
    def has_begun(self) -> bool:
        """Whether the clock has started."""
        return bool(self.clues)

    @property
    def is_blank(self) -> bool:
        """Whether there is no shot and no mark on the board, nor under the pencil."""
        return not (self.fired or self.marks.cells or (self.before_pencil and self.before_pencil.cells))

    @property
    def is_over(self) -> bool:
        return bool(self.moves) and isinstance(self.moves[-1], Guess | GiveUp)

    @property
    def gave_up(self) -> bool:
        return self.moves[-1:] == (GiveUp(),)

    def view(self) -> PlayerView:
        marks = self.marks
        return PlayerView(self.setup, self.clues, marks, newest_first(marks, self.moves), self.kind.may_fire)

    def play(self, move: Move) -> Round:
        """The round after `move`. Raises IllegalMove."""
        if not isinstance(move, Guess | GiveUp):
            check_room_after(self.moves)
        return self._after((move,))

    def replay(self, moves: Iterable[Move]) -> Round:
        """The same puzzle from its start, after `moves`."""
        return Round(self.puzzle, self.from_memory)._after(tuple(moves))

    def undo(self) -> Round:
        """The round without its latest mark. Shots stand."""
        if self.is_over:
            raise IllegalMove(Refusal.GAME_OVER)
        marks = [place for place, move in enumerate(self.moves) if isinstance(move, Mark | Pencil)]
        if not marks:
            raise IllegalMove(RayRefusal.NO_MARK_TO_UNDO)
        return self.replay(self.moves[: marks[-1]] + self.moves[marks[-1] + 1 :])

    def _after(self, moves: tuple[Move, ...]) -> Round:
        setup, kind, is_over, before_pencil = self.setup, self.kind, self.is_over, self.before_pencil
        slate, fired, clues, known = Slate(self.marks), list(self.fired), dict(self.clues), marked_ports(self.clues)
        for move in moves:
            if is_over:
                raise IllegalMove(Refusal.GAME_OVER)
            match move:
                case Fire() if not kind.may_fire:
                    raise IllegalMove(RayRefusal.RAYS_ARE_GIVEN)
                case Fire(port):
                    if port not in known:
                        clues[port] = setup.rules.fire(self.puzzle.layout, port)
                        known = marked_ports(clues)
                    elif kind.keeps_markers:
                        raise IllegalMove(RayRefusal.ALREADY_FIRED)
                    fired.append(port)
                case Guess() | GiveUp():
                    is_over, before_pencil = True, None
                case Pencil.TAKE_UP if not before_pencil:
                    before_pencil = slate.marks()
                case Pencil.KEEP | Pencil.DISCARD if before_pencil:
                    slate, before_pencil = slate if move is Pencil.KEEP else Slate(before_pencil), None
                case Pencil():
                    raise IllegalMove(RayRefusal.PENCIL_OUT_OF_TURN)
                case _:
                    slate.apply(move)
                    if setup.rules.limits_marks and len(slate.balls) > setup.ball_count:
                        raise IllegalMove(RayRefusal.NO_BALL_LEFT)
        marked, moves = slate.marks(), self.moves + moves
        return replace(self, moves=moves, fired=tuple(fired), clues=clues, marked=marked, before_pencil=before_pencil)
