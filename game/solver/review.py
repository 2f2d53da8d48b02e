"""Looking back over a finished round.

A shot is faulted only if another was sure to leave at most half as many layouts as it might have, and really would
have left at most half as many as it did.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules.grid import Layout, Port
from ..rules.puzzle import Puzzle
from ..rules.rays import Clues, marked_ports
from ..rules.round import Round
from ..work import Budget, Work
from .assist.chances import ADVICE_STEPS, best_odds
from .assist.evidence import Evidence
from .assist.shots import Advice, advise
from .deals.fair import find_twin
from .layouts.census import Survey
from .layouts.squares import Squares

_PAR_STEPS = 6_000_000
_REVIEW_STEPS = 6_000_000
_CLEARLY = 2  # times as many layouts left
_COUNT_STEPS = 3_000_000  # shared out among the shots


class BetterShot(NamedTuple):
    """A shot that was clearly better, both beforehand and as it would have turned out."""

    port: Port
    settled: Squares  # by its ray, and not by the one that was fired
    layouts: Survey  # that it would have left
    left: Survey  # by the one that was fired


@dataclass
class Review:
    """What is found out about a finished round. It fills in while `study` runs, so that it can be shown early."""

    better: dict[int, BetterShot] = field(default_factory=dict)  # by shot, counted from 1
    certain_after: int | None = None
    has_a_gap: bool = False  # just before that, or at the end, there were too many layouts to tell
    twin: Layout | None = None

    def study(self, round_: Round) -> Work[None]:
        setup, budget = round_.setup, Budget(_REVIEW_STEPS)
        clues: Clues = {}
        rival: tuple[Port, Clues] | None = None  # of the last shot, with the markers before it
        for shot in range(round_.shots + 1):
            # Each shot gets its share, so that a hard middle game can't starve the end.
            share = Budget(min(ADVICE_STEPS, 4 * budget.steps / (round_.shots + 4 - shot)))
            budget.steps -= share.steps
            advice = yield from advise(setup, clues, share)
            budget.steps += share.steps
            if rival and advice and (better := (yield from _if_better(round_, clues, advice, *rival))):
                self.better[shot] = better
            if self.certain_after is None and advice and not advice.best:
                self.certain_after = shot
            elif self.certain_after is None:
                self.has_a_gap = not advice
            if shot < round_.shots:
                port = round_.fired[shot]
                rival = (advice.best, clues) if advice and advice.best and _looked_worse(advice, port) else None
                if port not in marked_ports(clues):
                    clues = {**clues, port: round_.clues[port]}
        self.twin = (yield from find_twin(round_.puzzle)).twin


def _looked_worse(advice: Advice, port: Port) -> bool:
    """Whether a shot looked worse beforehand, by the share of the layouts that each could have left."""
    assert advice.best
    return max(advice.shares.get(port, [1.0])) >= _CLEARLY * max(advice.shares[advice.best])


def _if_better(round_: Round, clues: Clues, advice: Advice, port: Port, before: Clues) -> Work[BetterShot | None]:
    """What `port` would have told in place of the shot that led from `before` to `clues`."""
    setup = round_.setup
    left = yield from best_odds(setup, clues, advice, _COUNT_STEPS // (round_.shots + 2))
    its = yield from Evidence.of(setup, {**before, port: setup.rules.fire(round_.puzzle.layout, port)})
    layouts = yield from its.census.survey()
    if not 0 < _CLEARLY * layouts.count <= left.count:
        return None
    yield from its.follow_the_rays()
    theirs = yield from Evidence.of(setup, clues)
    return BetterShot(port, its.proved.minus(theirs.unrefuted), layouts, left)


def par_of(puzzle: Puzzle) -> Work[int | None]:
    """The shots that Assist needs on this board; None where it is too big to work out."""
    clues: Clues = {}
    budget = Budget(_PAR_STEPS)
    while advice := (yield from advise(puzzle.known, clues, budget)):
        if not advice.best:
            return len(clues)
        clues[advice.best] = puzzle.setup.rules.fire(puzzle.layout, advice.best)
    return None
