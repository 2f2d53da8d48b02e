"""Which port is most worth firing."""

from collections import defaultdict
from dataclasses import dataclass
from math import log2

from ..rules.grid import Port
from ..rules.puzzle import Setup
from ..rules.rays import Clues, marked_ports
from .census import Census, take_census
from .lanes import Lanes, columns_of
from .search import Search, ready_lanes
from .work import Budget, Work

# The first attempt's effort. Each further attempt takes four times as much.
_STEPS, _WIDTH, _SAMPLE = 40_000, 64, 800


@dataclass(frozen=True)
class Advice:
    census: Census
    bits: dict[Port, float]  # what a shot from each free port would tell, on average

    @property
    def best(self) -> Port | None:
        """None when no shot can tell more."""
        return max(self.bits, key=self.bits.__getitem__) if any(self.bits.values()) else None


def advise(setup: Setup, clues: Clues, budget: Budget) -> Work[Advice | None]:
    """None if the budget runs out. Any other answer depends on the clues alone."""
    search = Search((yield from ready_lanes(setup)), clues)
    marked, effort = marked_ports(clues), 1
    free_ports = [port for port in setup.ports if port not in marked]
    while budget.steps > 0:
        census = yield from take_census(search, setup.balls, budget, _STEPS * effort, _WIDTH * effort)
        if census.regions or census.is_exact:
            layouts, is_all = yield from census.sample(_SAMPLE * effort)
            advice = Advice(census, (yield from _weigh(search.lanes, layouts, free_ports)))
            budget.steps -= 20 * len(layouts)
            # A sample in which no port tells anything proves nothing about the rest.
            if advice.best or is_all or not free_ports:
                return advice
        effort *= 4
    return None


def _weigh(lanes: Lanes, layouts: list[int], ports: list[Port]) -> Work[dict[Port, float]]:
    columns = {1 << place: column for place, column in enumerate(columns_of(layouts, lanes.size))}
    bits = {}
    for port in ports:
        yield
        results = _fire_in_all(lanes, columns, (1 << len(layouts)) - 1, lanes.ports.index(port))
        shares = sorted(crowd.bit_count() / len(layouts) for crowd in results.values())
        bits[port] = round(-sum(share * log2(share) for share in shares), 9) + 0.0
    return bits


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
