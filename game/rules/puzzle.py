"""What is hidden, and what the player is told about it."""

from dataclasses import dataclass

from . import short_code
from .errors import quoted
from .grid import Layout, Port, check_size, most_balls, ports_of
from .rays import Rules


@dataclass(frozen=True)
class Setup:
    """All that a player knows before the first shot."""

    rules: Rules
    rows: int
    cols: int
    balls: int

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise ValueError(f"The rules are BLACK_BOX or RICOCHET, not {quoted(self.rules)}.")
        check_size(self.rows, self.cols)
        most = most_balls(self.rows, self.cols)
        if type(self.balls) is not int or not 1 <= self.balls <= most:
            size = f"{self.rows} by {self.cols}"
            raise ValueError(f"A board of {size} can hide from 1 to {most}, not {quoted(self.balls)}.")

    @property
    def ports(self) -> tuple[Port, ...]:
        return ports_of(self.rows, self.cols)


@dataclass(frozen=True)
class Puzzle:
    setup: Setup
    layout: Layout

    def __post_init__(self) -> None:
        if not (isinstance(self.setup, Setup) and isinstance(self.layout, Layout)):
            raise ValueError("A puzzle is made of a Setup and a Layout.")
        if self.setup != Setup(self.setup.rules, self.layout.rows, self.layout.cols, len(self.layout.balls)):
            raise ValueError("The layout's size or number of balls differs from the setup's.")

    @property
    def code(self) -> str:
        """A short code that `parse_code` turns back into this puzzle."""
        return short_code.encode(self.setup.rules, self.layout)


def puzzle_of(rules: Rules, layout: Layout) -> Puzzle:
    return Puzzle(Setup(rules, layout.rows, layout.cols, len(layout.balls)), layout)
