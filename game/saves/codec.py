"""What the saves need to know about a game."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from .document import Document

R = TypeVar("R", bound="AnyRound")


class AnyRound(Protocol):
    """What the player and the saves need of a round, whatever its game."""

    @property
    def is_blank(self) -> bool: ...
    @property
    def has_begun(self) -> bool: ...
    @property
    def is_over(self) -> bool: ...
    def play(self: R, move: Any) -> R: ...
    def undo(self: R) -> R: ...


class Finish(Enum):
    """How a round ended for the player."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"


class Summary(NamedTuple):
    finish: Finish
    turns: int  # shots, tries or moves
    points: int = 0


@dataclass(eq=False, repr=False)
class Codec(Generic[R]):
    game: str  # its name in a file, and its app's id
    encode: Callable[[R], Document]
    decode: Callable[[Document], R]
    sum_up: Callable[[R, float], Summary]  # given the seconds
    puzzle_field: str  # where `encode` puts what tells one puzzle from another
    kind_in: Callable[[Document], Hashable]  # rounds of one kind share a table of records
    secret_of: Callable[[R], str] = lambda round_: ""  # names what a round hides, if anything
    secret_in: Callable[[str], str] = lambda puzzle: ""  # the same, given that field. A second go at it sets no record
