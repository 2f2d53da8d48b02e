"""What the saves need to know about a game."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from .document import Document

R = TypeVar("R", bound="AnyRound")


class AnyRound(Protocol):
    """What the player and the saves need of a round, whatever its game."""

    @property
    def moves(self) -> tuple[Any, ...]: ...
    @property
    def has_begun(self) -> bool: ...
    @property
    def is_over(self) -> bool: ...
    def play(self: R, move: Any) -> R: ...
    def undo(self: R) -> R: ...


@dataclass(frozen=True)
class Codec(Generic[R]):
    encode: Callable[[R], Document]
    decode: Callable[[Document], R]
    sum_up: Callable[[R, float], tuple[str, int, int]]  # given the seconds: the outcome, turns and points
    puzzle_of: Callable[[R], str]  # tells one puzzle from another
    moves_that_stand: Callable[[R], int]  # those that Undo can't take back
    puzzle_field: str  # where `encode` puts that puzzle
    kind_in: Callable[[Document], tuple[int, ...]]  # rounds of one kind share a table of records
    is_spoiled_by_playing: bool  # so that a second go at a puzzle sets no record
