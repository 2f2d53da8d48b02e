"""All that a player can do in a round of Black Box or Ricochet."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from .grid import Cell, Port


class Note(Enum):
    EMPTY = "empty"
    MAYBE = "maybe"


@dataclass(frozen=True)
class Fire:
    port: Port


@dataclass(frozen=True)
class ToggleBall:
    cell: Cell


@dataclass(frozen=True)
class MoveBall:
    origin: Cell
    target: Cell


@dataclass(frozen=True)
class SetNotes:
    """Notes on those of `cells` that hold no ball."""

    cells: tuple[Cell, ...]
    note: Note


@dataclass(frozen=True)
class Erase:
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Guess:
    pass


@dataclass(frozen=True)
class GiveUp:
    pass


Mark = ToggleBall | MoveBall | SetNotes | Erase
Move = Fire | Mark | Guess | GiveUp
