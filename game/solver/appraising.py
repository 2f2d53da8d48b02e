"""What a layout and some of its rays amount to as a puzzle, for a player who is making one, or printing a game."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from ..rules.grades import Grade
from ..rules.grid import Layout, Port
from ..rules.puzzle import Puzzle, can_be_given, puzzle_of
from ..rules.rays import all_clues, clues_from, unexplained
from .advising import DEAL_STEPS
from .composing import EFFORT, highest_rung
from .dealing import find_twin
from .reasoning.steps import Technique
from .work import Budget, Work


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


def _grade_of(game: Puzzle, given: Collection[Port], limit: Technique = Technique.WHAT_IF) -> Work[Grade | None]:
    clues = clues_from(game.setup.rules, game.layout, (port for port in game.setup.ports if port in given))
    rung = yield from highest_rung(game, clues, limit, Budget(EFFORT))
    return rung and (Grade.FOLLOW if rung is Technique.DOORSTEP else Grade(rung.value))


def appraise(game: Puzzle, given: frozenset[Port]) -> Work[Appraisal]:
    rules, layout = game.setup.rules, game.layout
    if not can_be_given(game.known):
        return Appraisal(flaw=Flaw.PAST_THE_LIMITS)
    if rival := (yield from find_twin(game, Budget(DEAL_STEPS), given)).twin:
        if twin := (yield from find_twin(game, Budget(DEAL_STEPS))).twin:
            return Appraisal(flaw=Flaw.TWIN, rival=twin)
        return Appraisal(None, Flaw.RIVAL, rival, next(iter(unexplained(rules, rival, all_clues(rules, layout))), None))
    if grade := (yield from _grade_of(game, given)):  # which also proves that there is one answer
        return Appraisal(puzzle_of(rules, layout, given=given, grade=grade))
    return Appraisal(flaw=Flaw.TOO_HARD)


def without_spare_rays(puzzle: Puzzle, kept: Collection[Port] = ()) -> Work[Puzzle]:
    """The puzzle, less each ray that it can do without and be no harder. Those in `kept` stay."""
    assert puzzle.grade
    given, grade, limit = puzzle.given, puzzle.grade, Technique(puzzle.grade.value)
    before = None
    while before != given:  # a what-if may come within reach only once another ray has gone
        before = given
        for port in [port for port in puzzle.setup.ports if port in given and port not in kept]:
            if len(given) > 1 and (needed := (yield from _grade_of(puzzle, given - {port}, limit))):
                given, grade = given - {port}, needed
    return puzzle_of(puzzle.setup.rules, puzzle.layout, given=given, grade=grade)


def with_enough_rays(game: Puzzle, kept: Collection[Port] = ()) -> Work[Appraisal]:
    """An ordinary game as a puzzle of the lowest grade that it allows."""
    every_ray = clues_from(game.setup.rules, game.layout, [*kept, *game.setup.ports])
    appraisal = yield from appraise(game, frozenset(every_ray))
    return Appraisal((yield from without_spare_rays(appraisal.puzzle, kept))) if appraisal.puzzle else appraisal
