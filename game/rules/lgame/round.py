"""A round of the L game: who plays, where it starts, and the moves made."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum

from ..errors import IllegalMove, Refusal, check_room_after
from .position import LMove, LPosition, LRefusal

BLACK, STRIPED = 0, 1  # against the computer, the player is black
PERSON, TOP_LEVEL = 0, 4
MOST_PUZZLE_MOVES = 5
_DRAW_FROM_MOVE = 20


class Call(Enum):
    """Ways to end a round without moving."""

    DRAW = "draw"
    GIVE_UP = "giveup"


@dataclass(frozen=True)
class LRound:
    start: LPosition
    level: int = PERSON  # or the computer's, from 1 to TOP_LEVEL
    first: int = BLACK
    goal: int = 0  # in a puzzle, the moves allowed for the win
    moves: tuple[LMove | Call, ...] = ()
    later: tuple[LPosition, ...] = ()  # the position after each move; only `play` sets it
    partner: str = ""  # who plays striped, in a game between two players of this Newton
    half: LMove | None = None  # as much of the next turn as is laid out, from one square up

    def __post_init__(self) -> None:
        if not (PERSON <= self.level <= TOP_LEVEL and self.first in (BLACK, STRIPED)):
            raise ValueError(f"The level runs from {PERSON} to {TOP_LEVEL}, and the first side is 0 or 1.")
        if not 0 <= self.goal <= MOST_PUZZLE_MOVES:
            raise ValueError(f"A puzzle takes up to {MOST_PUZZLE_MOVES} moves.")

    @property
    def positions(self) -> tuple[LPosition, ...]:
        return (self.start, *self.later)

    @property
    def position(self) -> LPosition:
        return self.later[-1] if self.later else self.start

    @property
    def turns_played(self) -> tuple[LMove, ...]:
        """The moves, without any call that ended them."""
        return tuple(move for move in self.moves if isinstance(move, LMove))

    def up_to(self, ply: int) -> LRound:
        return replace(self, moves=self.moves[:ply], later=self.later[:ply], half=None)

    def side_at(self, ply: int) -> int:
        return (self.first + ply) % 2

    @property
    def side(self) -> int:
        """Whose turn it is."""
        return self.side_at(len(self.later))

    @property
    def move_number(self) -> int:
        return len(self.later) // 2 + 1

    @property
    def turns(self) -> int:
        """The moves made by the side that has made most."""
        return (len(self.later) + 1) // 2

    @property
    def is_computers_turn(self) -> bool:
        return self.level != PERSON and self.side == STRIPED and not self.is_over

    @property
    def has_begun(self) -> bool:
        return bool(self.moves)

    @property
    def _peoples_plies(self) -> list[int]:
        return [ply for ply in range(len(self.moves)) if self.level == PERSON or self.side_at(ply) == BLACK]

    @property
    def is_blank(self) -> bool:
        return not (self.half or self._peoples_plies)

    @property
    def call(self) -> Call | None:
        return self.moves[-1] if self.moves and isinstance(self.moves[-1], Call) else None

    @property
    def is_over(self) -> bool:
        is_out_of_moves = bool(self.goal) and len(self.later) >= 2 * self.goal
        return bool(self.call) or is_out_of_moves or not self.position.places()

    @property
    def winner(self) -> int | None:
        if not self.is_over or self.call is Call.DRAW:
            return None
        return STRIPED if self.call and self.level != PERSON else 1 - self.side

    @property
    def may_draw(self) -> bool:
        """Whether a draw can be called: from each side's twentieth move, or when this stands for the third time."""
        repeats = self.positions[::-2].count(self.position)
        return not self.goal and not self.is_over and (self.move_number >= _DRAW_FROM_MOVE or repeats >= 3)

    def play(self, move: LMove | Call) -> LRound:
        """The round after `move`. Raises IllegalMove."""
        if not (isinstance(move, Call) or self.is_computers_turn):
            check_room_after(self.moves)
        return self._after((move,))

    def replay(self, moves: Iterable[LMove | Call]) -> LRound:
        return replace(self, moves=(), later=())._after(tuple(moves))

    def _after(self, moves: tuple[LMove | Call, ...]) -> LRound:
        """The round after `moves`. Only the last is checked against the whole round, which keeps a replay linear."""
        if not moves:
            return self
        later, position = list(self.later), self.position
        *first, last = moves
        for move in first:
            if isinstance(move, Call):
                raise IllegalMove(Refusal.GAME_OVER)
            position = position.play(move)
            later.append(position)
        before = replace(self, moves=(*self.moves, *first), later=tuple(later))
        if before.is_over:
            raise IllegalMove(Refusal.GAME_OVER)
        if last is Call.DRAW and not before.may_draw:
            raise IllegalMove(LRefusal.EARLY_DRAW)
        if not isinstance(last, Call):
            later.append(position.play(last))
        return replace(self, moves=self.moves + moves, later=tuple(later), half=None)

    def undo(self) -> LRound:
        """The round before a person's latest move, and so before the computer's answer to it."""
        if self.is_over:
            raise IllegalMove(Refusal.GAME_OVER)
        if not (own := self._peoples_plies):
            raise IllegalMove(LRefusal.NO_MOVE_TO_UNDO)
        return self.up_to(own[-1])
