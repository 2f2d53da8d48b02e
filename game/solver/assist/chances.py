"""What Assist and Review ask of the solver, each within its budget. Nothing here sees the hidden balls."""

from dataclasses import dataclass

from ...rules.puzzle import Setup
from ...rules.rays import Clues
from ...work import Budget, Work
from ..layouts.census import Census, Survey, count_exactly, estimate
from ..layouts.search import Search
from .shots import Advice, advise

# A million steps take about a second.
ADVICE_STEPS = 3_000_000
COUNT_STEPS = 2_000_000
_WIDE = 400


@dataclass(frozen=True)
class Odds:
    survey: Survey
    is_exact: bool


def next_shot(setup: Setup, clues: Clues, first: Census | None = None) -> Work[Advice | None]:
    return advise(setup, clues, Budget(ADVICE_STEPS), first)


def rough_odds(advice: Advice) -> Work[Odds]:
    """The odds from what is known already, at little more cost."""
    return Odds((yield from advice.census.survey()), advice.census.is_exact)


def best_odds(setup: Setup, clues: Clues, advice: Advice, steps: int) -> Work[Odds]:
    """The exact odds if `steps` are enough, or else a closer estimate."""
    if not advice.census.is_exact:
        search = Search(advice.census.lanes, clues)
        if exact := (yield from count_exactly(search, setup.counts, Budget(steps))):
            return Odds(exact, is_exact=True)
        if regions := (yield from estimate(search, setup.counts, Budget(steps), _WIDE)):
            return Odds((yield from Census(search.lanes, regions, is_exact=False).survey()), is_exact=False)
    return (yield from rough_odds(advice))
