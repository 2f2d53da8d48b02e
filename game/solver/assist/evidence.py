"""What one set of markers proves. A search that runs out of steps proves nothing, and says so."""

from __future__ import annotations

from enum import Enum, auto

from ...rules.grid import Cell
from ...rules.puzzle import Setup
from ...rules.rays import Clues
from ...work import Budget, SharedWork, Work
from ..layouts.census import Census, layouts_in
from ..layouts.search import Region, Search, ready_lanes
from ..layouts.squares import Squares
from ..reasoning.reasoner import Reasoner
from .chances import ADVICE_STEPS
from .shots import Advice, advise, first_census

_QUESTION_STEPS = 30_000
_MOST_SUPPOSITIONS = 12  # on the way to one ball


class Fit(Enum):
    """Whether any layout fits."""

    SOME = auto()
    NONE = auto()
    TOO_MANY_TO_TELL = auto()


def search_for(
    search: Search, counts: range, squares: Squares, budget: Budget, most_steps: int = _QUESTION_STEPS
) -> Work[tuple[Fit, list[Region]]]:
    """Look for one layout that has `squares`. It takes at most `most_steps` from `budget`."""
    regions: list[Region] = []

    def keep(found: list[Region]) -> bool:
        regions.extend(found)
        return False

    if budget.steps <= 0:
        return Fit.TOO_MANY_TO_TELL, []
    share = Budget(steps := min(most_steps, budget.steps))
    is_whole = yield from search.explore(search.roots(counts, *map(search.lanes.mask, squares)), share, keep)
    budget.steps -= steps - share.steps
    return Fit.SOME if regions else Fit.NONE if is_whole else Fit.TOO_MANY_TO_TELL, regions


class Evidence:
    """Answers questions about the layouts that fit, and remembers what it has learnt. Make it with `Evidence.of`."""

    def __init__(self, setup: Setup, clues: Clues, search: Search, census: Census) -> None:
        self.setup, self.clues, self.lanes, self._reasoner = setup, clues, search.lanes, Reasoner(setup, clues)
        self._search, self.census = search, census
        self.advice = SharedWork[Advice | None](lambda: advise(setup, clues, Budget(ADVICE_STEPS), census))
        self._seen: list[Region] = []  # all that fit, if the census is exact
        self._always = self._never = self.lanes.everywhere  # a ball in every layout seen, and in none
        for region, _times in census.regions:
            self._see(region)
        self.proved = self.unrefuted if census.is_exact else Squares()

    @classmethod
    def of(cls, setup: Setup, clues: Clues) -> Work[Evidence]:
        search = Search((yield from ready_lanes(setup)), clues)
        return cls(setup, clues, search, (yield from first_census(search, setup.counts)))

    def _see(self, region: Region) -> None:
        balls, free, left = region
        self._seen.append(region)
        self._always &= balls | free if left == free.bit_count() else balls
        self._never &= ~(balls | free) if left else ~balls

    @property
    def unrefuted(self) -> Squares:
        """What no layout seen so far speaks against. Before any is seen, that is every square, both ways."""
        return Squares(self.lanes.cells(self._always), self.lanes.cells(self._never))

    def fit(self, squares: Squares, budget: Budget) -> Work[Fit]:
        """Whether a layout with these balls and empty squares fits the markers."""
        if self._contradicts(squares):
            return Fit.NONE
        if self.layout_with(squares) is not None:
            return Fit.SOME
        if self.census.is_exact:
            return Fit.NONE
        fit, regions = yield from search_for(self._search, self.setup.counts, self.proved.plus(squares), budget)
        if regions:
            self._see(regions[0])
        elif fit is Fit.TOO_MANY_TO_TELL and (yield from self.follow_the_rays()):
            return (yield from self.fit(squares, budget))
        return fit

    def _contradicts(self, squares: Squares) -> bool:
        return bool(squares.balls & self.proved.empty or squares.empty & self.proved.balls)

    def layout_with(self, squares: Squares) -> frozenset[Cell] | None:
        """The balls of a layout that has these squares, among those seen so far."""
        wanted, unwanted = map(self.lanes.mask, squares)
        for balls, free, left in self._seen:
            if not (balls & unwanted or wanted & ~(balls | free)):
                chosen, rest = wanted & free, free & ~(wanted | unwanted)
                if 0 <= (more := left - chosen.bit_count()) <= rest.bit_count():
                    return self.lanes.cells(next(layouts_in((balls | chosen, rest, more))))
        return None

    def vouches_for(self, ball: Cell, budget: Budget) -> Work[bool]:
        """Whether every layout that fits is proved to have this ball."""
        if ball not in self.proved.balls and self._always & self.lanes.mask([ball]):
            fit = yield from self.fit(Squares(empty=frozenset({ball})), budget)
            if fit is Fit.NONE:
                self.proved = self.proved.plus(Squares(frozenset({ball})))
        return ball in self.proved.balls

    def follow_the_rays(self) -> Work[bool]:
        """Take every step that supposes nothing, which can shrink a search greatly. False if there was none."""
        before = self.proved
        while step := (yield from self._reasoner.next_step(self.proved, worth_supposing=Squares())):
            self.proved = self.proved.plus(step.settled)
            yield
        return self.proved != before

    def reason_past(self, placed: frozenset[Cell]) -> Work[None]:
        """Where search has failed, try to prove a ball beyond those `placed` by the techniques."""
        for _ in range(_MOST_SUPPOSITIONS):
            yield from self.follow_the_rays()
            if self.proved.balls - placed:
                return
            step = yield from self._reasoner.next_step(self.proved, self.unrefuted, chains=False)
            if not step:
                return
            self.proved = self.proved.plus(step.settled)
