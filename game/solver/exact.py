"""The solver for programs: whole answers, with no pauses for the pen."""

import random
from collections.abc import Iterable, Mapping
from math import inf
from typing import cast

from ..rules.errors import quoted
from ..rules.grades import Grade
from ..rules.grid import Cell, Layout, Port, square_of
from ..rules.puzzle import Puzzle, Setup
from ..rules.rays import Clues, Outcome
from ..work import Budget, finish
from .assist.shots import advise
from .deals.fair import deal_evenly
from .layouts.census import Survey, count_exactly
from .layouts.search import Search, ready_lanes
from .layouts.squares import Squares
from .puzzles.composing import compose_within_budget
from .reasoning.reasoner import Contradiction, Reasoner
from .reasoning.steps import Step


def survey(setup: Setup, clues: Mapping[Port, Outcome]) -> Survey:
    """Count the layouts that fit `clues`: `.count` in all, and `.balls_at[cell]` with a ball there.

    >>> from ..rules import BLACK_BOX
    >>> found = survey(Setup(BLACK_BOX, 8, 8, 2), {Port.parse("T0"): Outcome.parse("B0")})
    >>> found.count, found.balls_at[0, 0], found.balls_at[0, 7]
    (1128, 0, 47)
    """
    checked = _checked(setup, clues)
    found = finish(count_exactly(Search(finish(ready_lanes(setup)), checked), setup.counts, Budget(inf)))
    assert found is not None  # the budget has no end
    return found


def best_shot(setup: Setup, clues: Mapping[Port, Outcome]) -> Port | None:
    """The port whose result tells most, on average; None when no shot can tell more."""
    advice = finish(advise(setup, _checked(setup, clues), Budget(inf)))
    if not (advice and advice.census.regions):
        raise ValueError("These clues contradict each other: no layout fits them all.")
    return advice.best


def deal(setup: Setup, rng: random.Random) -> Layout:
    """A layout with no twin, drawn evenly from all that have none."""
    _checked(setup, {})
    if not isinstance(rng, random.Random):
        raise ValueError("deal() takes a random.Random, such as random.Random(1).")
    return finish(deal_evenly(setup, rng)).layout


def compose(setup: Setup, grade: str, rng: random.Random) -> Puzzle:
    """A puzzle with its rays given, whose hardest step is a "follow", a "count" or a "what-if"."""
    _checked(setup, {})
    if grade not in ("follow", "count", "what-if"):
        raise ValueError(f"The grade is follow, count or what-if, not {quoted(grade)}.")
    if not isinstance(rng, random.Random):
        raise ValueError("compose() takes a random.Random, such as random.Random(1).")
    puzzle = finish(compose_within_budget(setup, Grade(grade), rng))
    if not puzzle:
        raise ValueError(f"No {grade} puzzle was found for this size and number of balls.")
    return puzzle


def explain(
    setup: Setup,
    clues: Mapping[Port, Outcome],
    balls: Iterable[Cell] = frozenset(),
    empty: Iterable[Cell] = frozenset(),
) -> Step | None:
    """The simplest step that settles a square beyond the known `balls` and `empty` ones; None if there is none.

    >>> from ..rules import BLACK_BOX
    >>> step = explain(Setup(BLACK_BOX, 8, 8, 2), {Port.parse("T0"): Outcome.parse("B0")})
    >>> str(step.technique), sorted(step.empty)
    ('doorstep', [(0, 0), (0, 1)])
    """
    checked = _checked(setup, clues)
    known = Squares(*(Layout(setup.rows, setup.cols, cast("frozenset[Cell]", cells)).balls for cells in (balls, empty)))
    pairs = {(port, seen) for fired, outcome in checked.items() for port, seen in _both_ends(fired, outcome)}
    if known.balls & known.empty or len(pairs) > len(dict(pairs)):
        raise Contradiction
    return finish(Reasoner(setup, checked).next_step(known))


def _both_ends(port: Port, outcome: Outcome) -> list[tuple[Port, Outcome]]:
    return [(port, outcome), (outcome.exit, Outcome(port))] if outcome.exit else [(port, outcome)]


def _checked(setup: Setup, clues: Mapping[Port, Outcome]) -> Clues:
    if not (isinstance(setup, Setup) and isinstance(clues, Mapping)):
        raise ValueError("The solver takes a Setup, and a mapping from Port to Outcome.")
    rules = setup.rules
    for port, outcome in clues.items():
        if not (isinstance(port, Port) and isinstance(outcome, Outcome)):
            raise ValueError("Each clue is a Port and an Outcome; make them with Port.parse and Outcome.parse.")
        for each in (port, outcome.exit or port):
            square_of(each, setup.rows, setup.cols)
        if not outcome.exit and outcome not in (rules.head_on, rules.two_corners, rules.corner_at_entry):
            raise ValueError(f"No shot gives '{outcome}' under the {rules.name} rules.")
    return dict(clues)
