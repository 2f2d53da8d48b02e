"""Which port is most worth firing.

It fires each port in about 800 layouts at once, one bit for each, and picks the one with the most varied results.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import inf, log2

from ...rules.grid import Cell, Port
from ...rules.puzzle import Setup
from ...rules.rays import Clues, marked_ports
from ...work import Budget, Work
from ..layouts.census import Census, take_census
from ..layouts.lanes import Lanes, columns_of
from ..layouts.search import Search, ready_lanes

# The first attempt's effort. Each further attempt takes four times as much.
_STEPS, _WIDTH, _SAMPLE = 40_000, 64, 800


@dataclass(frozen=True)
class Advice:
    census: Census
    sample: list[int]  # of the layouts that fit
    shares: dict[Port, list[float]]  # for each free port, how its results would split the sample; the least first

    @cached_property
    def bits(self) -> dict[Port, float]:
        """What a shot from each free port would tell, on average."""
        return {
            port: round(-sum(share * log2(share) for share in shares), 9) + 0.0 for port, shares in self.shares.items()
        }

    @property
    def best(self) -> Port | None:
        """The port to fire from, or None when no shot can tell more."""
        return max(self.bits, key=self.bits.__getitem__) if any(self.bits.values()) else None

    def nearest(self, balls: Iterable[Cell]) -> frozenset[Cell]:
        """The layout in the sample that has most of these balls."""
        wanted = self.census.lanes.mask(balls)
        return self.census.lanes.cells(max(self.sample, key=lambda layout: (layout & wanted).bit_count()))


def first_census(search: Search, counts: range) -> Work[Census]:
    """The one that `advise` begins with."""
    return take_census(search, counts, Budget(inf), _STEPS, _WIDTH)


def advise(setup: Setup, clues: Clues, budget: Budget, first: Census | None = None) -> Work[Advice | None]:
    """What each shot would tell; None if the budget runs out. Any other answer depends on the clues alone."""
    search = Search((yield from ready_lanes(setup)), clues)
    marked, effort = marked_ports(clues), 1
    free_ports = [port for port in setup.ports if port not in marked]
    while budget.steps > 0:
        census = first or (yield from take_census(search, setup.counts, budget, _STEPS * effort, _WIDTH * effort))
        if census.regions or census.is_exact:
            layouts, is_all = yield from census.sample(_SAMPLE * effort)
            advice = Advice(census, layouts, (yield from _weigh(search.lanes, layouts, free_ports)))
            budget.steps -= 20 * len(layouts)
            # A sample in which no port tells anything proves nothing about the rest.
            if advice.best or is_all or not free_ports:
                return advice
        first, effort = None, 4 * effort
    return None


def _weigh(lanes: Lanes, layouts: list[int], ports: list[Port]) -> Work[dict[Port, list[float]]]:
    columns = {1 << place: column for place, column in enumerate(columns_of(layouts, lanes.size))}
    shares = {}
    for port in ports:
        yield
        results = _fire_in_all(lanes, columns, (1 << len(layouts)) - 1, lanes.ports.index(port))
        shares[port] = sorted(crowd.bit_count() / len(layouts) for crowd in results.values())
    return shares


def _fire_in_all(lanes: Lanes, columns: dict[int, int], everyone: int, start: int) -> dict[int, int]:
    """Trace one port's ray in every layout at once. A crowd has a bit for each layout in it."""
    results: defaultdict[int, int] = defaultdict(int)
    moving = {start: everyone}
    while moving:
        turned: defaultdict[int, int] = defaultdict(int)
        for lane, crowd in moving.items():
            _, steps, way_out = lanes.table[lane]
            for _, events, ahead, sides in steps:
                meetings = [(ahead, columns[ahead])]
                if len(sides) == 2:
                    meetings.append((sides[0] | sides[1], columns[sides[0]] & columns[sides[1]]))
                for balls, column in (*meetings, *((side, columns[side]) for side in sides)):
                    if met := crowd & column:
                        crowd ^= met
                        then, _ = events[balls]
                        (results if then < 0 else turned)[then] |= met
                if not crowd:
                    break
            else:
                results[way_out] |= crowd
        moving = turned
    return results
