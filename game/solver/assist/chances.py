"""What Assist and Review ask of the solver, each within its budget. Nothing here sees the hidden balls."""

from ...rules.puzzle import Setup
from ...rules.rays import Clues
from ...work import Budget, Work
from ..layouts.census import Census, Survey, count_exactly, estimate
from ..layouts.search import Search
from .shots import Advice

# A million steps take about a second.
ADVICE_STEPS = 3_000_000
COUNT_STEPS = 2_000_000
_WIDE = 400


def best_odds(setup: Setup, clues: Clues, advice: Advice, steps: int) -> Work[Survey]:
    """The exact odds if `steps` are enough, or else a closer estimate."""
    if not advice.census.is_exact:
        search = Search(advice.census.lanes, clues)
        if exact := (yield from count_exactly(search, setup.counts, Budget(steps))):
            return exact
        if regions := (yield from estimate(search, setup.counts, Budget(steps), _WIDE)):
            return (yield from Census(search.lanes, regions, is_exact=False).survey())
    return (yield from advice.census.survey())
