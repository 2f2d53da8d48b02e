"""All that a player can do in a round of Black Box or Ricochet."""

from dataclasses import dataclass
from enum import Enum

from .grid import Cell, Port


class RayRefusal(Enum):
    ALREADY_FIRED = "that port has its marker already"
    RAYS_ARE_GIVEN = "no more rays can be fired in this puzzle"
    NO_BALL_LEFT = "no ball is left to place"
    SQUARE_TAKEN = "that square is taken"
    NO_CHANGE = "the mark changes nothing"
    PENCIL_OUT_OF_TURN = "the pencil is taken up once, and then kept or discarded"
    NO_MARK_TO_UNDO = "there is no mark to undo"


class SquareNote(Enum):
    EMPTY = "empty"
    MAYBE = "maybe"


@dataclass(frozen=True)
class Fire:
    """Send a ray in."""

    port: Port


@dataclass(frozen=True)
class ToggleBall:
    """Place a ball, or lift it. It covers any note meanwhile."""

    cell: Cell


@dataclass(frozen=True)
class MoveBall:
    """Drag a ball to a free cell."""

    origin: Cell
    target: Cell


@dataclass(frozen=True)
class SetNotes:
    """Notes on those of `cells` that hold no ball."""

    cells: tuple[Cell, ...]
    note: SquareNote


@dataclass(frozen=True)
class Erase:
    """Clear the balls and notes from `cells`."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Settle:
    """Several marks that Undo takes back as one: lift some balls, note some cells as empty, and place others."""

    lifted: tuple[Cell, ...] = ()
    empty: tuple[Cell, ...] = ()
    balls: tuple[Cell, ...] = ()


class Pencil(Enum):
    """The pencil's moves. Marks that are made while it is up can be kept or discarded together."""

    TAKE_UP = "pencil"
    KEEP = "keep"
    DISCARD = "discard"


@dataclass(frozen=True)
class Guess:
    """End the round, and have the placed balls judged."""


@dataclass(frozen=True)
class GiveUp:
    """End the round with no score."""


Mark = ToggleBall | MoveBall | SetNotes | Erase | Settle
Move = Fire | Mark | Pencil | Guess | GiveUp
