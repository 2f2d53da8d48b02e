"""Looking back over a finished round."""

from dataclasses import dataclass, field
from math import comb
from typing import NamedTuple

from ..rules.grid import Layout, Port
from ..rules.puzzle import Puzzle, Setup
from ..rules.rays import Clues, marked_ports
from ..rules.round import Round
from . import coach
from .census import some_layouts
from .dealing import find_twin
from .search import Search, ready_lanes
from .shots import Advice, advise
from .work import Budget, Work

_FEW, _FEW_STEPS = 6, 500_000
_PAR_STEPS = 6_000_000
_REVIEW_STEPS = 6_000_000
_COUNT_STEPS = 3_000_000  # shared out among the shots


@dataclass(frozen=True)
class Count:
    layouts: int
    is_exact: bool


class BetterShot(NamedTuple):
    port: Port
    its_shares: list[float]  # how its results would have split the layouts
    fired_shares: list[float]


@dataclass
class Review:
    """Fills in while `study` runs, so that it can be shown early."""

    counts: list[Count | None] = field(default_factory=list)  # before the first shot, and after each
    better: dict[int, BetterShot] = field(default_factory=dict)  # by shot, counted from 1
    certain_after: int | None = None
    still_fitting: list[Layout] = field(default_factory=list)  # at the end, if there were just a few
    twin: Layout | None = None
    is_done: bool = False

    def study(self, round_: Round) -> Work[None]:
        setup, budget = round_.setup, Budget(_REVIEW_STEPS)
        self.still_fitting = yield from _few_that_fit(setup, round_.clues)
        clues: Clues = {}
        for shot in range(round_.shots + 1):
            # Each shot gets its share, so that a hard middle game can't starve the end.
            share = Budget(min(coach.ADVICE_STEPS, 4 * budget.steps / (round_.shots + 4 - shot)))
            budget.steps -= share.steps
            advice = yield from advise(setup, clues, share)
            budget.steps += share.steps
            self.counts.append((yield from _count(round_, clues, advice)))
            if advice and not advice.best and self.certain_after is None:
                self.certain_after = shot
            if shot < round_.shots:
                port = round_.fired[shot]
                if advice and advice.best and _is_much_better(advice.bits[advice.best], advice.bits.get(port, 0)):
                    self.better[shot + 1] = BetterShot(
                        advice.best, advice.shares[advice.best], advice.shares.get(port, [1.0])
                    )
                if port not in marked_ports(clues):
                    clues = {**clues, port: round_.clues[port]}
        self.twin = (yield from find_twin(round_.puzzle, Budget(coach.DEAL_STEPS))).twin
        self.is_done = True


def _few_that_fit(setup: Setup, clues: Clues) -> Work[list[Layout]]:
    lanes = yield from ready_lanes(setup)
    search = Search(lanes, clues)
    masks, is_whole = yield from some_layouts(search, search.roots(setup.counts), Budget(_FEW_STEPS), _FEW)
    return (
        [Layout(setup.rows, setup.cols, lanes.cells(mask)) for mask in sorted(masks)]
        if is_whole and len(masks) > 1
        else []
    )


def _count(round_: Round, clues: Clues, advice: Advice | None) -> Work[Count | None]:
    setup = round_.setup
    if not clues:
        return Count(sum(comb(setup.rows * setup.cols, count) for count in setup.counts), is_exact=True)
    if not advice:
        return None
    odds = yield from coach.best_odds(setup, clues, advice, _COUNT_STEPS // (round_.shots + 2))
    return Count(odds.survey.count, odds.is_exact)


def _is_much_better(best_bits: float, fired_bits: float) -> bool:
    return not fired_bits or (best_bits >= fired_bits + 0.8 and best_bits >= 1.4 * fired_bits)


def par_of(puzzle: Puzzle) -> Work[int | None]:
    """The shots that the coach needs on this board; None where it is too big to work out."""
    clues: Clues = {}
    budget = Budget(_PAR_STEPS)
    while advice := (yield from advise(puzzle.known, clues, budget)):
        if not advice.best:
            return len(clues)
        clues[advice.best] = puzzle.setup.rules.fire(puzzle.layout, advice.best)
    return None
