"""What a layout and some of its rays amount to as a puzzle, for a player who is making one, or printing a game."""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from ...rules.grades import Grade
from ...rules.grid import Layout, Port
from ...rules.puzzle import Puzzle, can_be_given
from ...rules.rays import all_clues, clues_from, unexplained
from ...work import Work
from ..deals.fair import find_twin
from ..reasoning.reasoner import Reasoner
from ..reasoning.steps import Technique
from .composing import graded, prove

_GRADES: list[Grade | None] = [*Grade]


class Flaw(Enum):
    PAST_THE_LIMITS = auto()
    TWIN = auto()  # no ray at all tells the rival from the layout
    RIVAL = auto()  # no given ray does
    TOO_HARD = auto()


class Appraisal(NamedTuple):
    puzzle: Puzzle | None = None  # graded, if there is no flaw
    flaw: Flaw | None = None
    rival: Layout | None = None
    telling: Port | None = None  # a ray that rules the rival out


def _as_a_puzzle(game: Puzzle, given: Collection[Port]) -> Work[Puzzle | None]:
    """None if the steps don't find every ball. If they do, there is just one answer."""
    clues = clues_from(game.setup.rules, game.layout, (port for port in game.setup.ports if port in given))
    if not (yield from prove(game, Reasoner(game.setup, clues), Technique.WHAT_IF)):
        return None
    return replace((yield from graded(game, clues)), given=frozenset(given))


def appraise(game: Puzzle, given: frozenset[Port]) -> Work[Appraisal]:
    rules, layout = game.setup.rules, game.layout
    if not can_be_given(game.known):
        return Appraisal(flaw=Flaw.PAST_THE_LIMITS)
    if rival := (yield from find_twin(game, among=given)).twin:
        if twin := (yield from find_twin(game)).twin:
            return Appraisal(flaw=Flaw.TWIN, rival=twin)
        return Appraisal(None, Flaw.RIVAL, rival, next(iter(unexplained(rules, rival, all_clues(rules, layout))), None))
    puzzle = yield from _as_a_puzzle(game, given)
    return Appraisal(puzzle, None if puzzle else Flaw.TOO_HARD)


def without_spare_rays(puzzle: Puzzle, kept: Collection[Port] = ()) -> Work[Puzzle]:
    """The puzzle, less each ray that it can do without and be no harder. Those in `kept` stay."""
    harder, before = _GRADES[_GRADES.index(puzzle.grade) + 1 :], None
    while before != puzzle.given:  # a what-if may come within reach only once another ray has gone
        before = puzzle.given
        for port in [port for port in puzzle.setup.ports if port in before and port not in kept]:
            fewer = (yield from _as_a_puzzle(puzzle, puzzle.given - {port})) if len(puzzle.given) > 1 else None
            if fewer and fewer.grade not in harder:
                puzzle = fewer
    return puzzle


def with_enough_rays(game: Puzzle, kept: Collection[Port] = ()) -> Work[Appraisal]:
    """An ordinary game as a puzzle of the lowest grade that it allows."""
    every_ray = clues_from(game.setup.rules, game.layout, [*kept, *game.setup.ports])
    appraisal = yield from appraise(game, frozenset(every_ray))
    return Appraisal((yield from without_spare_rays(appraisal.puzzle, kept))) if appraisal.puzzle else appraisal
