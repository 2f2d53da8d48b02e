"""What is hidden, and what the player is told about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from . import short_code
from .errors import quoted
from .grades import FEWEST_FOR_EXPERT, MOST_BALLS_GIVEN, MOST_SIDE_GIVEN, MOST_WITHOUT_A_CRUX, Grade
from .grid import Cell, Layout, Port, check_size, most_balls, ports_of
from .rays import BLACK_BOX, Clues, Rules, clues_from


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
    def ball_count(self) -> int:
        """The number of balls, or the top of their range. This is `balls`, by a name that no set of cells has."""
        return self.balls

    @property
    def ports(self) -> tuple[Port, ...]:
        return ports_of(self.rows, self.cols)

    @property
    def counts(self) -> range:
        """The numbers of balls that the player must allow for."""
        return range(self.balls, self.balls + 1)

    @property
    def is_ranged(self) -> bool:
        return len(self.counts) > 1

    def layout(self, balls: Iterable[Cell] = ()) -> Layout:
        return Layout(self.rows, self.cols, frozenset(balls))


@dataclass(frozen=True)
class RangedSetup(Setup):
    """The player is told only a range, and `balls` is its top."""

    fewest: int

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rules != BLACK_BOX or not 1 <= self.fewest < self.balls:
            raise ValueError(
                f"Only Black Box has a range, and it starts below its top; not {self.fewest} to {self.balls}."
            )

    @property
    def counts(self) -> range:
        return range(self.fewest, self.balls + 1)


def setup_of(rules: Rules, rows: int, cols: int, counts: range) -> Setup:
    if len(counts) == 1:
        return Setup(rules, rows, cols, counts.start)
    return RangedSetup(rules, rows, cols, counts.stop - 1, counts.start)


def can_be_given(setup: Setup) -> bool:
    is_too_big = max(setup.rows, setup.cols) > MOST_SIDE_GIVEN or setup.ball_count > MOST_BALLS_GIVEN
    return not (setup.is_ranged or is_too_big)


def fit_for(setup: Setup, grade: Grade) -> Setup:
    """The setup, with a number of balls that can give that grade if its board has room."""
    fewest = min(FEWEST_FOR_EXPERT, most_balls(setup.rows, setup.cols)) if grade is Grade.EXPERT else 1
    most = MOST_WITHOUT_A_CRUX if grade < Grade.HARD else setup.ball_count
    return Setup(setup.rules, setup.rows, setup.cols, max(min(setup.ball_count, most), fewest))


def check_can_be_given(setup: Setup) -> None:
    if not can_be_given(setup):
        raise ValueError(
            f"A puzzle with its rays given has at most {MOST_SIDE_GIVEN} squares a side, "
            f"and a known number of balls up to {MOST_BALLS_GIVEN}."
        )


@dataclass(frozen=True)
class Puzzle:
    setup: Setup
    layout: Layout
    given: frozenset[Port] = field(default=frozenset(), kw_only=True, repr=False)  # fired beforehand
    grade: Grade | None = field(default=None, kw_only=True, repr=False)  # if rays are given
    fewest_and_most: tuple[int, int] | None = field(default=None, kw_only=True, repr=False)  # if only a range is told

    def __post_init__(self) -> None:
        if not (isinstance(self.setup, Setup) and isinstance(self.layout, Layout)):
            raise ValueError("A puzzle is made of a Setup and a Layout.")
        if self.setup != Setup(self.setup.rules, self.layout.rows, self.layout.cols, len(self.layout.balls)):
            raise ValueError("The layout's size or number of balls differs from the setup's.")
        if self.setup.ball_count not in self.known.counts or (self.fewest_and_most and not self.known.is_ranged):
            raise ValueError("A range has two numbers or more, and holds the true one.")
        if bool(self.given) != bool(self.grade) or not self.given.issubset(self.setup.ports):
            raise ValueError("Given rays start at the board's ports, and come with a grade.")
        if self.given:
            check_can_be_given(self.known)

    @property
    def told(self) -> range:
        """The numbers of balls that the player must allow for."""
        fewest, most = self.fewest_and_most or (self.setup.ball_count, self.setup.ball_count)
        return range(fewest, most + 1)

    @property
    def known(self) -> Setup:
        """The setup as the player is told it."""
        setup = self.setup
        return setup_of(setup.rules, setup.rows, setup.cols, self.told) if self.fewest_and_most else setup

    @property
    def given_clues(self) -> Clues:
        return clues_from(self.setup.rules, self.layout, (port for port in self.setup.ports if port in self.given))

    @property
    def code(self) -> str:
        """A short code that `parse_code` turns back into this puzzle."""
        return short_code.encode(
            short_code.CodeContents(self.setup.rules, self.layout, self.told, self.given, self.grade)
        )


def puzzle_of(
    rules: Rules,
    layout: Layout,
    told: range = range(0),
    given: frozenset[Port] = frozenset(),
    grade: Grade | None = None,
) -> Puzzle:
    setup = Setup(rules, layout.rows, layout.cols, len(layout.balls))
    ends = (told[0], told[-1]) if len(told) > 1 else None
    return Puzzle(setup, layout, given=given, grade=grade, fewest_and_most=ends)


def balls_on(day: date) -> int:
    """The number of balls in a day's puzzle: two on Monday, and one more each day to eight on Sunday."""
    return 2 + day.weekday()
