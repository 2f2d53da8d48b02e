"""The L game's positions and moves. Pieces are masks, with bit `4 * row + col` set for each square."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import NamedTuple

from ..errors import IllegalMove, quoted
from ..grid import Cell

SQUARES = tuple(1 << place for place in range(16))


class LRefusal(Enum):
    NOT_AN_L = "that is not an L"
    OVERLAPS = "that L lies on another piece"
    NOT_MOVED = "that L has not moved"
    TWO_DISCS = "only one disc may move"
    DISC_BLOCKED = "a disc needs a free square"
    EARLY_DRAW = "it is too soon for a draw"
    NO_MOVE_TO_UNDO = "there is no move to undo"


def mask_of(cells: Iterable[Cell]) -> int:
    return sum({1 << 4 * row + col for row, col in cells})


def cells_in(mask: int) -> list[Cell]:
    return [divmod(place, 4) for place in range(16) if mask >> place & 1]


@cache
def l_shapes() -> tuple[int, ...]:
    """The 48 places for an L on an empty board."""
    upright = [
        [(top + row, col) for row in range(3)] + [(top + end, col + side)]
        for top in (0, 1)
        for col in range(4)
        for end in (0, 2)
        for side in (-1, 1)
        if 0 <= col + side < 4
    ]
    return tuple(map(mask_of, upright + [[(col, row) for row, col in shape] for shape in upright]))


def _picture(pieces: dict[str, int]) -> str:
    return "".join(next((letter for letter, mask in pieces.items() if mask & square), ".") for square in SQUARES)


def _read(text: str, letters: str) -> list[int]:
    squares = "".join(text.split()).upper() if isinstance(text, str) else ""
    if len(squares) != 16 or set(squares) - set(letters + "."):
        raise ValueError(f"A board is 16 squares, each one of {' '.join(letters)} or a dot, not {quoted(text)}.")
    return [sum(bit for bit, here in zip(SQUARES, squares, strict=True) if here == letter) for letter in letters]


class LMove(NamedTuple):
    """Where the mover's L and the two discs stand after a turn. It prints as a board with just those."""

    piece: int
    discs: int

    def __str__(self) -> str:
        return _picture({"M": self.piece, "N": self.discs})

    @classmethod
    def parse(cls, text: str) -> LMove:
        return cls(*_read(text, "MN"))


@dataclass(frozen=True, repr=False)
class LPosition:
    """A board, row by row: M is the mover's L, O the other L, and N a disc.

    >>> start = LPosition.parse("NMM..OM..OM..OON")
    >>> len(start.moves())
    65
    """

    mover: int
    other: int
    discs: int

    def __str__(self) -> str:
        return _picture({"M": self.mover, "O": self.other, "N": self.discs})

    def __repr__(self) -> str:
        return f"LPosition.parse('{self}')"

    @classmethod
    def parse(cls, text: str) -> LPosition:
        mover, other, discs = _read(text, "MON")
        for letter, piece in (("M", mover), ("O", other)):
            if piece not in l_shapes():
                raise ValueError(f"The squares marked {letter} don't make an L.")
        if discs.bit_count() != 2:
            raise ValueError(f"A board has two discs, marked N, not {discs.bit_count()}.")
        return cls(mover, other, discs)

    def places(self) -> list[int]:
        """Where the mover's L can go."""
        taken = self.other | self.discs
        return [piece for piece in l_shapes() if not piece & taken and piece != self.mover]

    def moves(self) -> list[LMove]:
        """Every legal turn. With none, the mover has lost."""
        first = self.discs & -self.discs
        moves = []
        for piece in self.places():
            taken = piece | self.other | self.discs
            free = [square for square in SQUARES if not square & taken]
            moves.append(LMove(piece, self.discs))
            moves += [LMove(piece, staying | square) for staying in (first, self.discs ^ first) for square in free]
        return moves

    def check_place(self, piece: int) -> None:
        if piece not in l_shapes():
            raise IllegalMove(LRefusal.NOT_AN_L)
        if piece & (self.other | self.discs):
            raise IllegalMove(LRefusal.OVERLAPS)
        if piece == self.mover:
            raise IllegalMove(LRefusal.NOT_MOVED)

    def play(self, move: LMove) -> LPosition:
        """The position after `move`, in which the other player is the mover."""
        if not isinstance(move, LMove):
            raise ValueError("play() takes one of the position's moves().")
        self.check_place(move.piece)
        if move.discs.bit_count() != 2 or not move.discs & self.discs or move.discs >> 16:
            raise IllegalMove(LRefusal.TWO_DISCS)
        if move.discs & (move.piece | self.other):
            raise IllegalMove(LRefusal.DISC_BLOCKED)
        return LPosition(self.other, move.piece, move.discs)


OPENING = LPosition.parse("NMM..OM..OM..OON")
