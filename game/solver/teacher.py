"""What to show a player next, from the markers and their own marks. Nothing here sees the hidden balls."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple

from ..rules.grid import Cell, Layout, Port, cells_of
from ..rules.marks import Marks
from ..rules.moves import Note
from ..rules.puzzle import Setup
from ..rules.rays import Clues, unexplained
from .census import estimate
from .reasoning.reasoner import Reasoner
from .reasoning.steps import Squares, Step, Technique
from .search import Region, Search, ready_lanes
from .work import Budget, Work

_GLIMPSE_STEPS, _GLIMPSE_WIDTH = 10_000, 12
_SURVEY_STEPS = 40_000
_DOUBT_STEPS = 30_000  # for each mark that a survey too big to finish has left in doubt
_MOST_SUPPOSITIONS = 12  # on the way to one goal


class Appraisal(NamedTuple):
    sound: Squares  # the player's marks that are certain
    wrong: Cell | None  # one that the markers rule out


class Clash(NamedTuple):
    """Marks that can't all be right."""

    marker: Port | None  # one that shows it alone


class Hint(NamedTuple):
    """One step, or doorsteps as a group."""

    known: Squares
    steps: tuple[Step, ...]

    @property
    def settled(self) -> Squares:
        return reduce(Squares.plus, (step.settled for step in self.steps))


def squares_in(marks: Marks) -> Squares:
    empty = (cell for cell, note in marks.notes_in_view.items() if note is Note.EMPTY)
    return Squares(marks.layout.balls, frozenset(empty))


class Teacher:
    """For one set of markers. Make it with `Teacher.of`."""

    def __init__(self, setup: Setup, clues: Clues, reasoner: Reasoner, search: Search, easy: Squares) -> None:
        self._setup, self._clues, self._reasoner, self._search, self._easy = setup, clues, reasoner, search, easy
        self.certain = easy
        everything = frozenset(cells_of(setup.rows, setup.cols))
        self._unanimous = Squares(everything, everything)  # in the layouts seen so far, so these might be certain
        self._has_surveyed = False

    @classmethod
    def of(cls, setup: Setup, clues: Clues) -> Work[Teacher]:
        reasoner, easy = Reasoner(setup, clues), Squares()
        while step := (yield from reasoner.next_step(easy, worth_supposing=Squares())):
            easy = easy.plus(step.settled)
            yield
        search = Search((yield from ready_lanes(setup)), clues)
        teacher = cls(setup, clues, reasoner, search, easy)
        # Early in a game a survey is slow, and a few scattered layouts show that it would find no ball.
        glimpse = yield from estimate(search, setup.counts, Budget(_GLIMPSE_STEPS), _GLIMPSE_WIDTH)
        teacher._narrow([region for region, _ in glimpse])
        if teacher._unanimous.balls != easy.balls:
            yield from teacher._survey()
        return teacher

    def _narrow(self, regions: list[Region]) -> bool:
        """False once nothing hard can be certain."""
        lanes = self._search.lanes
        always, never = map(lanes.mask, self._unanimous)
        for balls, free, left in regions:
            always &= balls | free if left == free.bit_count() else balls
            never &= ~(balls | free) if left else ~balls
        self._unanimous = Squares(lanes.cells(always), lanes.cells(never))
        return self._unanimous != self._easy

    def _survey(self) -> Work[None]:
        roots = self._search.roots(self._setup.counts, *map(self._search.lanes.mask, self._easy))
        if (yield from self._search.explore(roots, Budget(_SURVEY_STEPS), self._narrow)):
            self.certain = self._unanimous
        self._has_surveyed = True

    def appraise(self, marked: Squares) -> Work[Appraisal]:
        if not self._has_surveyed and (marked.cells & self._unanimous.cells) - self._easy.cells:
            yield from self._survey()
        sound = Squares(marked.balls & self.certain.balls, marked.empty & self.certain.empty)
        suspects = [*sorted(marked.balls & self._unanimous.empty), *sorted(marked.empty & self._unanimous.balls)]
        for cell in sorted(suspects, key=lambda cell: cell not in self._easy.cells):
            as_marked = Squares(marked.balls & {cell}, marked.empty & {cell})
            if cell in self.certain.cells or (yield from self._rules_out(as_marked)):
                return Appraisal(sound, cell)
        return Appraisal(sound, None)

    def _rules_out(self, squares: Squares) -> Work[bool]:
        if self._easy.cells & squares.cells:
            return False
        return (yield from self._nothing_fits(self._search, self._easy.plus(squares)))

    def _nothing_fits(self, search: Search, squares: Squares) -> Work[bool]:
        """False too if that can't be proved within the budget."""
        roots = search.roots(self._setup.counts, *map(search.lanes.mask, squares))
        return (yield from search.explore(roots, Budget(_DOUBT_STEPS), lambda found: False))

    def clash_among(self, marked: Squares) -> Work[Clash | None]:
        if len(marked.balls) > self._setup.balls:
            return Clash(None)
        if not (yield from self._nothing_fits(self._search, marked)):
            return None
        layout = Layout(self._setup.rows, self._setup.cols, marked.balls)
        for port in unexplained(self._setup.rules, layout, self._clues):
            if (yield from self._nothing_fits(Search(self._search.lanes, {port: self._clues[port]}), marked)):
                return Clash(port)
        return Clash(None)

    def way_to(self, cell: Cell, known: Squares) -> Work[list[Hint]]:
        """The hints that settle `cell`. There are none if only search can."""
        steps = yield from self._steps_until(lambda step: cell in step.settled.cells, known, self._unanimous)
        return self._hints(known, _needed(steps))

    def way_to_a_ball(self, known: Squares) -> Work[list[Hint]]:
        if not self._unanimous.balls - known.balls:
            return []
        steps = yield from self._steps_until(lambda step: bool(step.balls), known, self._unanimous)
        return self._hints(known, _needed(steps))

    def next_hint(self, sound: Squares, marked: Squares) -> Work[Hint | None]:
        """The first step that is not yet marked, on the way to the nearest ball.

        With no ball in reach, any step past the doorsteps will do, so long as it supposes nothing.
        """

        def places_a_ball(step: Step) -> bool:
            return bool(step.balls - marked.balls)

        def is_worth_showing(step: Step) -> bool:
            return step.technique is not Technique.DOORSTEP and bool(step.settled.minus(marked).cells)

        steps: list[Step] = []
        if self._unanimous.balls - marked.balls:
            steps = yield from self._steps_until(places_a_ball, sound, self._unanimous)
        steps = steps or (yield from self._steps_until(is_worth_showing, sound, Squares()))
        return next((hint for hint in self._hints(sound, _needed(steps)) if hint.settled.minus(marked).cells), None)

    def _steps_until(
        self, is_goal: Callable[[Step], bool], known: Squares, worth_supposing: Squares
    ) -> Work[list[Step]]:
        """None at all if they don't get there."""
        steps, suppositions = [], 0
        while suppositions < _MOST_SUPPOSITIONS and (
            step := (yield from self._reasoner.next_step(known, worth_supposing))
        ):
            steps.append(step)
            if is_goal(step):
                return steps
            known, suppositions = known.plus(step.settled), suppositions + bool(step.supposed.cells)
            yield
        return []

    def _hints(self, known: Squares, steps: list[Step]) -> list[Hint]:
        hints: list[Hint] = []
        for step in steps:
            if step.technique is Technique.COUNT and step.empty:  # also what the steps that were left out had cleared
                banded = {cell for band in step.bands for cell in band.cells}
                step = replace(
                    step, empty=frozenset(cells_of(self._setup.rows, self._setup.cols)) - banded - known.cells
                )
            if hints and is_plain_doorstep(step) and is_plain_doorstep(hints[-1].steps[-1]):
                hints[-1] = hints[-1]._replace(steps=(*hints[-1].steps, step))
            else:
                hints.append(Hint(known, (step,)))
            known = known.plus(step.settled)
        return hints


def is_plain_doorstep(step: Step) -> bool:
    """One that clears squares, and needs no ball to be known."""
    return step.technique is Technique.DOORSTEP and not step.balls and not step.uses_balls


def _needed(steps: list[Step]) -> list[Step]:
    """The last step, those that it rests on, and the doorsteps that they all begin with."""
    opening = len(list(takewhile(is_plain_doorstep, steps)))
    needed, wanted = steps[-1:], set(steps[-1].uses) if steps else set[Cell]()
    for step in reversed(steps[opening:-1]):
        if step.settled.cells & wanted:
            needed.insert(0, step)
            wanted |= step.uses
    doorsteps = steps[:-1][:opening]
    if opening < len(steps) and not any(step.empty & wanted for step in doorsteps):
        return needed
    return doorsteps + needed
