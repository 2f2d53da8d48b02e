"""The proof of one square, in as few steps as the techniques readily give.

It runs the reasoner as far as one square, drops the steps that it doesn't rest on, and tries again with fewer markers.
"""

from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from ...rules.grid import Cell, Port, cells_of
from ...rules.puzzle import Setup
from ...rules.rays import Clues, marked_ports, outcome_at
from ...work import Work
from ..layouts.squares import Squares
from ..reasoning.reasoner import Reasoner
from ..reasoning.steps import Step, Technique

_MOST_SUPPOSITIONS = 12


class Stage(NamedTuple):
    """One picture of a proof: a step, or several that are alike."""

    known: Squares  # beforehand
    steps: tuple[Step, ...]

    @property
    def technique(self) -> Technique:
        return self.steps[0].technique

    @property
    def settled(self) -> Squares:
        return reduce(Squares.plus, (step.settled for step in self.steps))

    @property
    def ports(self) -> list[Port]:
        """Where each of its rays starts."""
        followed = [ray.start for step in self.steps for ray in step.followings]
        return followed + [band.start for step in self.steps for band in step.bands]


def prove(setup: Setup, clues: Clues, known: Squares, goal: Squares, unrefuted: Squares) -> Work[list[Stage]]:
    """The stages that lead from `known` to a square of `goal`; none if the techniques don't get there.

    Only what is in `unrefuted` is worth a what-if.
    """
    steps = yield from _steps_to(Reasoner(setup, clues), known, goal, unrefuted)
    # The reasoner takes whatever step comes first, so with fewer markers it often finds a shorter way.
    for port in _cited(clues, steps):
        fewer = {other: clues[other] for other in _cited(clues, steps) if other != port}
        supposing = unrefuted if _suppositions(steps) else Squares()
        shorter = yield from _steps_to(Reasoner(setup, fewer), known, goal, supposing, _suppositions(steps))
        if shorter and _length(shorter) <= _length(steps):
            steps = shorter
    return _staged(setup, clues, known, steps)


def _cited(clues: Clues, steps: list[Step]) -> list[Port]:
    fired = marked_ports(clues)
    return list(dict.fromkeys(fired[port] for step in steps for port in sorted(step.ports)))


def _suppositions(steps: list[Step]) -> int:
    return sum(bool(step.supposed.cells) for step in steps)


def _length(steps: list[Step]) -> int:
    return sum(not _is_plain_doorstep(step) for step in steps) + 2 * _suppositions(steps)


def _steps_to(
    reasoner: Reasoner, known: Squares, goal: Squares, unrefuted: Squares, most_suppositions: int = _MOST_SUPPOSITIONS
) -> Work[list[Step]]:
    steps: list[Step] = []
    while True:
        may_suppose = _suppositions(steps) < most_suppositions
        step = yield from reasoner.next_step(known, goal if may_suppose else Squares())
        if not step and may_suppose:
            step = yield from reasoner.next_step(known, unrefuted)
        if not step:
            return []
        steps.append(step)
        if step.balls & goal.balls or step.empty & goal.empty:
            return _needed(steps)
        known = known.plus(step.settled)
        yield


def _needed(steps: list[Step]) -> list[Step]:
    """The last step, and those that it rests on."""
    needed, wanted = steps[-1:], set(steps[-1].uses)
    for step in reversed(steps[:-1]):
        if step.settled.cells & wanted:
            needed.insert(0, step)
            wanted |= step.uses
    return needed


def _is_plain_doorstep(step: Step) -> bool:
    """Whether a step is a doorstep that clears squares, and needs no ball to be known."""
    return step.technique is Technique.DOORSTEP and not step.balls and not step.uses_balls


def _staged(setup: Setup, clues: Clues, known: Squares, steps: list[Step]) -> list[Stage]:
    def subject(step: Step) -> object:
        """What a step is about. Doorsteps of one kind share a picture, as does one ray followed from both ends."""
        if _is_plain_doorstep(step):
            outcome = outcome_at(clues, step.followings[0].start)
            return bool(outcome.exit) or outcome
        return step.technique is Technique.FOLLOW and step.ports

    stages: list[Stage] = []
    everywhere: frozenset[Cell] = frozenset(cells_of(setup.rows, setup.cols))
    for step in steps:
        if step.technique is Technique.COUNT and step.empty:  # also what the steps that were left out had cleared
            step = replace(step, empty=everywhere.difference(known.cells, *(band.cells for band in step.bands)))
        if stages and subject(step) and subject(step) == subject(stages[-1].steps[-1]) and not stages[-1].settled.balls:
            stages[-1] = stages[-1]._replace(steps=(*stages[-1].steps, step))
        else:
            stages.append(Stage(known, (step,)))
        known = known.plus(step.settled)
    return stages
