"""A puzzle's grade, which is what its Solution shows."""

from collections.abc import Collection, Sequence

from ...rules.grades import Grade
from ...rules.grid import Cell, cells_of
from ...rules.puzzle import Puzzle
from ...rules.rays import Clues
from ...work import Work
from ..assist.hints import SureBall, one_among
from ..glances.plain import PLAIN_GLANCES, Glance, Suggestion, glance_at, with_doorsteps
from ..layouts.search import ready_lanes
from ..layouts.squares import Squares


def finds_in(puzzle: Puzzle, clues: Clues, proves: bool = True) -> Work[list[SureBall]]:
    """The Solution's hints, for markers that only this layout fits. If it `proves` nothing, it is quick and rough."""
    setup, balls, finds = puzzle.setup, puzzle.layout.balls, list[SureBall]()
    truth, left = Squares(balls, frozenset(cells_of(setup.rows, setup.cols)) - balls), balls
    while left:
        finds.append((yield from one_among(setup, clues, Squares(balls - left), left, truth if proves else None)))
        left -= finds[-1].balls
        yield
    return finds


def crux_of(finds: Sequence[SureBall]) -> int:
    """The first hint, from 1, at which the plain glances give out with two balls or more to find; or 0."""
    before_the_last = finds if len(finds[-1].balls) > 1 else finds[:-1]
    return next((number for number, each in enumerate(before_the_last, start=1) if not each.is_plain), 0)


def grade_of(finds: Sequence[SureBall]) -> Grade:
    if crux_of(finds):
        return Grade.EXPERT if sum(not each.is_plain for each in finds) > 1 else Grade.HARD
    is_easy = all(each.glance and each.glance.glance is Glance.SIMPLEST_WAY for each in finds)
    return Grade.EASY if is_easy else Grade.MEDIUM


def is_typical(puzzle: Puzzle, clues: Clues, grade: Grade) -> Work[bool]:
    """Whether it has that grade, with a glance for each ball, and is no easier with its balls in another order.

    Below Hard, each glance is a plain one, and there is no trap.
    """
    finds, left = (yield from finds_in(puzzle, clues, proves=False)), puzzle.layout.balls
    if not all(each.glance for each in finds) or grade_of(finds) is not grade:
        return False
    if grade > Grade.MEDIUM:
        return (yield from fewest_left(puzzle, clues, PLAIN_GLANCES)) > 1
    for find in finds:
        glances = yield from glances_with(puzzle, clues, left)
        if not find.is_plain or any(each.glance is glances[0].glance and each.cell not in left for each in glances):
            return False
        left -= find.balls
    return grade is Grade.EASY or (yield from fewest_left(puzzle, clues, [Glance.SIMPLEST_WAY])) > 0


def fewest_left(puzzle: Puzzle, clues: Clues, by: Collection[Glance]) -> Work[int]:
    """How many balls these glances leave to find, in the order that gets furthest."""
    seen, waiting = {puzzle.layout.balls}, [puzzle.layout.balls]
    while waiting and (left := waiting.pop()):
        further = {
            left - {each.cell} for each in (yield from glances_with(puzzle, clues, left)) if each.glance in by
        } - seen
        seen |= further
        waiting += further
    return min(map(len, seen))


def glances_with(puzzle: Puzzle, clues: Clues, left: frozenset[Cell]) -> Work[list[Suggestion]]:
    yield
    known = with_doorsteps(puzzle.setup, clues, Squares(puzzle.layout.balls - left))
    return [*glance_at((yield from ready_lanes(puzzle.setup)), clues, known)]
