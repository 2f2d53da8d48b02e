"""Judging a finished round."""

from typing import NamedTuple

from .grid import Cell, Port
from .rays import all_clues, marked_ports, unexplained
from .round import Round


class Judgement(NamedTuple):
    found: frozenset[Cell]
    wrong: frozenset[Cell]
    missed: frozenset[Cell]
    won: bool
    by_twin: bool  # won with other balls than the hidden ones, which no shot can tell from them
    possible_shots: int
    credited: int  # the balls that score: in a win, the true number
    spare: int  # finds that are cancelled by balls beyond the true number, or a range would reward filling it

    @property
    def finds(self) -> int:
        """How many the player is said to have found, wherever that is said."""
        return self.credited + self.spare


def judge(round_: Round) -> Judgement:
    rules, hidden, placed = round_.setup.rules, round_.puzzle.layout.balls, round_.balls
    every_shot = all_clues(rules, round_.puzzle.layout)
    tests = every_shot if round_.kind.may_fire else round_.clues
    fits = len(placed) in round_.puzzle.told and not unexplained(rules, round_.placed, tests)
    won = fits and not round_.gave_up
    answer = placed if won else hidden
    found = placed & answer
    spare = 0 if won else min(len(found), max(0, len(placed) - len(hidden)))
    credited = len(hidden) if won else len(found) - spare
    return Judgement(found, placed - answer, answer - placed, won, answer != hidden, len(every_shot), credited, spare)


class Score(NamedTuple):
    """Black Box's points, in parts that add up."""

    for_balls: int = 0
    for_shots: int = 0
    for_time: int = 0

    @property
    def total(self) -> int:
        return self.for_balls + self.for_shots + self.for_time


def points(*, hidden: int, found: int, shots: int, possible: int, seconds: float) -> Score:
    """
    >>> points(hidden=4, found=4, shots=10, possible=26, seconds=120).total
    656
    """
    spare = max(0.0, 1 - shots / possible)
    pace = 60 * hidden / (60 * hidden + seconds)
    doubled = 2 if found == hidden else 1
    total = round(25 * found * (2 + spare + pace) * doubled)
    for_balls, for_shots = 50 * found * doubled, round(25 * found * spare * doubled)
    return Score(for_balls, for_shots, total - for_balls - for_shots)


def score_of(round_: Round, seconds: float) -> Score:
    if round_.gave_up or round_.kind.is_timed:
        return Score()
    judged, hidden = judge(round_), round_.puzzle.setup.ball_count
    return points(
        hidden=hidden,
        found=judged.credited,
        shots=round_.shots,
        possible=judged.possible_shots,
        seconds=seconds,
    )


def telling_port(round_: Round) -> Port | None:
    """A free port whose ray tells the placed balls from the hidden ones."""
    if not round_.kind.may_fire:
        return None
    rules, marked = round_.setup.rules, marked_ports(round_.clues)
    telling = unexplained(rules, round_.placed, all_clues(rules, round_.puzzle.layout))
    return next((port for port in telling if port not in marked), None)
