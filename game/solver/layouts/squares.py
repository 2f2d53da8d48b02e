"""What is known, or supposed, of some squares."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from ...rules.grid import Cell


class Squares(NamedTuple):
    balls: frozenset[Cell] = frozenset()
    empty: frozenset[Cell] = frozenset()

    def plus(self, more: Squares) -> Squares:
        return Squares(self.balls | more.balls, self.empty | more.empty)

    def minus(self, other: Squares) -> Squares:
        return Squares(self.balls - other.balls, self.empty - other.empty)

    def among(self, cells: Collection[Cell]) -> Squares:
        return Squares(self.balls.intersection(cells), self.empty.intersection(cells))

    @property
    def opposite(self) -> Squares:
        return Squares(self.empty, self.balls)

    @property
    def cells(self) -> frozenset[Cell]:
        return self.balls | self.empty
