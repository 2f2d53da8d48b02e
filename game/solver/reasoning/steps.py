"""A step, with all that it takes to draw it. Only its first five fields are promised to programs."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ...rules.grid import Cell, Port
from ..layouts.squares import Squares


class Technique(Enum):
    """The five techniques, from the lowest rung up."""

    DOORSTEP = "doorstep"
    FOLLOW = "follow"
    COUNT = "count"
    WHAT_IF = "what-if"
    CHAIN = "chain"

    def __str__(self) -> str:
        return self.value


class Following(NamedTuple):
    """A ray that a step follows."""

    start: Port
    balls: frozenset[Cell]  # that it needs
    is_broken: bool


class Band(NamedTuple):
    """The squares of which a ray needs one to hold a ball."""

    start: Port
    cells: frozenset[Cell]


@dataclass(frozen=True)
class Step:
    technique: Technique
    balls: frozenset[Cell]  # that it settles
    empty: frozenset[Cell]
    ports: frozenset[Port]  # one of each marker that it rests on
    uses: frozenset[Cell]  # the known squares that it rests on
    uses_balls: bool = field(default=False, repr=False)
    supposed: Squares = field(default=Squares(), repr=False)
    followings: tuple[Following, ...] = field(default=(), repr=False)
    bands: tuple[Band, ...] = field(default=(), repr=False)

    @property
    def settled(self) -> Squares:
        return Squares(self.balls, self.empty)
