"""A step, with all that it takes to draw it. Only its first five fields are promised to programs."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ...rules.grid import Cell, Port
from ...rules.rays import Outcome


class Technique(Enum):
    """From the lowest rung up."""

    DOORSTEP = "doorstep"
    FOLLOW = "follow"
    COUNT = "count"
    WHAT_IF = "what-if"
    CHAIN = "chain"

    def __str__(self) -> str:
        return self.value


class Squares(NamedTuple):
    balls: frozenset[Cell] = frozenset()
    empty: frozenset[Cell] = frozenset()

    def plus(self, more: Squares) -> Squares:
        return Squares(self.balls | more.balls, self.empty | more.empty)

    def minus(self, other: Squares) -> Squares:
        return Squares(self.balls - other.balls, self.empty - other.empty)

    @property
    def cells(self) -> frozenset[Cell]:
        return self.balls | self.empty


class WrongWay(NamedTuple):
    """A filling that was struck out."""

    trial: Squares
    so_far: Squares  # what following this ray had shown before it
    end: Outcome
    is_at_once: bool
    passes_unknown: bool


class Following(NamedTuple):
    start: Port
    wrong_ways: tuple[WrongWay, ...]
    shown: Squares
    is_broken: bool


class Band(NamedTuple):
    start: Port
    cells: frozenset[Cell]
    end: Outcome  # with no ball there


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
