"""Finding what is wrong with a player's marks, and the plainest way to show it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...rules.grid import Cell, Port
from ...rules.rays import trace, unexplained
from ...work import Budget, Work
from ..layouts.search import Search
from ..layouts.squares import Squares
from .evidence import Evidence, Fit, search_for

_STEPS = 300_000  # for each of: judging the marks, and finding what shows the fault
_MARKER_STEPS = 4_000  # for each set of markers that is tried
_MOST_SPOILT = 3


class WrongMark(NamedTuple):
    """A ball or an "empty" note that no layout agrees with."""

    cell: Cell
    spoilt: tuple[Port, ...]  # markers that can't all be right with it, if a few show that


class Clash(NamedTuple):
    """Marks that can't all be right, from the newest back. None of them is certain."""

    cells: tuple[Cell, ...]


def find_mistake(
    evidence: Evidence, marked: Squares, sound: Squares, newest_first: Sequence[Cell]
) -> Work[WrongMark | Clash | None]:
    """What is wrong with the marks. None if nothing is, or if there are too many layouts to tell."""
    budget, doubtful = Budget(_STEPS), [cell for cell in newest_first if cell not in sound.cells]
    together = yield from evidence.fit(marked, budget)
    if together is Fit.SOME:
        return None
    for cell in sorted(doubtful, key=lambda cell: cell not in marked.balls):
        if (yield from evidence.fit(marked.among([cell]), budget)) is Fit.NONE:
            return WrongMark(cell, (yield from _spoilt_by(evidence, marked.among([cell]), sound.balls)))
    if together is not Fit.NONE:
        return None
    for cell in reversed(doubtful):  # the oldest are let off first
        others = [other for other in doubtful if other != cell]
        if (yield from evidence.fit(marked.among(others), budget)) is Fit.NONE:
            doubtful = others
        yield
    return Clash(tuple(doubtful))


def _spoilt_by(evidence: Evidence, mark: Squares, sound: frozenset[Cell]) -> Work[tuple[Port, ...]]:
    """A few markers that no layout with this mark and the `sound` balls fits; none if it takes more."""
    budget, setup, clues, placed = Budget(_STEPS), evidence.setup, evidence.clues, mark.plus(Squares(sound))

    def are_spoilt(ports: Sequence[Port]) -> Work[bool]:
        search = Search(evidence.lanes, {port: clues[port] for port in ports})
        fit, _regions = yield from search_for(search, setup.counts, placed, budget, _MARKER_STEPS)
        yield
        return fit is Fit.NONE

    def remoteness(port: Port) -> tuple[bool, bool]:
        """A ray that the ball itself sends wrong is the plainest witness."""
        before, after = (trace(setup.layout(balls), port) for balls in (sound, placed.balls))
        return port not in wrong, before == after

    if len(placed.balls) > setup.ball_count:  # one too many, which no marker need show
        return ()
    wrong = unexplained(setup.rules, setup.layout(placed.balls), clues)
    candidates, needed = sorted(clues, key=remoteness), list[Port]()
    for port in candidates[: len(wrong)]:
        if (yield from are_spoilt([port])):
            return (port,)
    # Add markers until they are enough. The last one is then needed, so start again from it.
    while len(needed) < _MOST_SPOILT:
        for count, port in enumerate(candidates, start=1):
            if (yield from are_spoilt([*needed, *candidates[:count]])):
                needed, candidates = [*needed, port], candidates[: count - 1]
                break
        else:
            return ()
        if (yield from are_spoilt(needed)):
            return tuple(needed)
    return ()
