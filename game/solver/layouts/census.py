"""Counting the layouts that fit: exactly, or by a fair sample of the search when there are too many."""

import heapq
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import combinations, count, islice
from math import comb, inf

from ...rules.grid import Cell, Layout
from ...rules.puzzle import Setup
from ...rules.rays import Clues
from ...work import Budget, Work
from .lanes import Lanes, bits_of
from .search import Node, Region, Search, ready_lanes
from .squares import Squares

_MOST_REGIONS = 100_000  # held at once


@dataclass(frozen=True)
class Survey:
    """How many layouts fit, and how many of them have a ball on each cell."""

    count: int
    balls_at: Mapping[Cell, int]
    is_exact: bool = field(default=True, repr=False)


class Tally:
    """Adds up regions without keeping them."""

    def __init__(self, lanes: Lanes) -> None:
        self._lanes = lanes
        self._count = 0
        # For each byte of a mask, the layouts behind each value: far fewer sums than one for each cell.
        self._bytes: list[defaultdict[int, int]] = [defaultdict(int) for _ in range((lanes.size + 7) // 8)]

    def add(self, regions: Iterable[Region], times: int = 1) -> bool:
        sums, length = self._bytes, len(self._bytes)
        for balls, free, left in regions:
            size = free.bit_count()
            layouts = comb(size, left) * times
            self._count += layouts
            for mask, weight in ((balls, layouts), (free, layouts * left // (size or 1))):
                for by_value, value in zip(sums, mask.to_bytes(length, "little"), strict=True):
                    if value:
                        by_value[value] += weight
        return True

    def survey(self) -> Survey:
        totals = [0] * 8 * len(self._bytes)
        for byte, by_value in enumerate(self._bytes):
            for value, weight in by_value.items():
                for bit in bits_of(value):
                    totals[8 * byte + bit.bit_length() - 1] += weight
        return Survey(
            self._count, {divmod(place, self._lanes.cols): totals[place] for place in range(self._lanes.size)}
        )


def count_exactly(search: Search, counts: range, budget: Budget) -> Work[Survey | None]:
    tally = Tally(search.lanes)
    is_whole = yield from search.explore(search.roots(counts), budget, tally.add)
    return tally.survey() if is_whole else None


@dataclass(frozen=True)
class Census:
    """Regions that fit. In an estimate, each stands for several like it."""

    lanes: Lanes
    regions: list[tuple[Region, float]]
    is_exact: bool

    def survey(self) -> Work[Survey]:
        tally = Tally(self.lanes)
        for place, (region, times) in enumerate(self.regions):
            tally.add([region], round(times))
            if place % 200 == 0:
                yield
        return replace(tally.survey(), is_exact=self.is_exact)

    def sample(self, size: int) -> Work[tuple[list[int], bool]]:
        """About `size` layouts, spread evenly; and whether they are all that fit."""
        weights = [comb(free.bit_count(), left) * times for (_, free, left), times in self.regions]
        if self.is_exact and sum(weights) <= size:
            return [layout for region, _ in self.regions for layout in layouts_in(region)], True
        rng, gap = random.Random(0), sum(weights) / size
        layouts: list[int] = []
        due = gap / 2
        for ((balls, free, left), _), weight in zip(self.regions, weights, strict=True):
            due -= weight
            cells = bits_of(free) if due < 0 else []
            while due < 0:
                due += gap
                layouts.append(balls + sum(rng.sample(cells, left)))
                if len(layouts) % 50 == 0:
                    yield
        return layouts, False


def layouts_in(region: Region) -> Iterator[int]:
    balls, free, left = region
    return (balls + sum(more) for more in combinations(bits_of(free), left))


def few_layouts(setup: Setup, clues: Clues, known: Squares, most: int) -> Work[list[Layout]]:
    """The first layouts found that fit and have the `known` squares. It stops once it has more than `most`."""
    lanes, masks = (yield from ready_lanes(setup)), list[int]()
    search = Search(lanes, clues)

    def keep(regions: list[Region]) -> bool:
        masks.extend(islice((layout for region in regions for layout in layouts_in(region)), most + 1))
        return len(masks) <= most

    yield from search.explore(search.roots(setup.counts, *map(lanes.mask, known)), Budget(inf), keep)
    return [setup.layout(lanes.cells(mask)) for mask in sorted(masks)]


def take_census(search: Search, counts: range, budget: Budget, steps: int, width: int) -> Work[Census]:
    """The layouts that fit: all if that takes no more than `steps`, or else an estimate, the better the wider."""
    regions: list[tuple[Region, float]] = []

    def keep(found: list[Region]) -> bool:
        regions.extend((region, 1) for region in found)
        return len(regions) < _MOST_REGIONS

    share = Budget(steps)
    is_exact = yield from search.explore(search.roots(counts), share, keep)
    budget.steps -= steps - share.steps
    if not is_exact:
        regions = yield from estimate(search, counts, budget, width)
    return Census(search.lanes, regions, is_exact)


def estimate(search: Search, counts: range, budget: Budget, width: int) -> Work[list[tuple[Region, float]]]:
    """Search level by level, keeping `width` nodes of each by priority sampling.

    A kept node stands for those dropped, so that sums over the regions are right on average.
    """
    rng, order = random.Random(0), count()
    level: list[tuple[Node, float]] = [(root, 1.0) for root in search.roots(counts)]
    regions: list[tuple[Region, float]] = []
    while level:
        kept: list[tuple[float, int, float, Node, float]] = []
        for node, times in level:
            children: list[Node] = []
            found: list[Region] = []
            search.steps = 0
            search.expand(node, children, found)
            regions += [(region, times) for region in found]
            for child in children:
                promise = times * _promise(child, search.lanes)
                entry = (promise / (1 - rng.random()), next(order), promise, child, times)
                (heapq.heappushpop if len(kept) > width else heapq.heappush)(kept, entry)
            budget.steps -= search.steps + 4 * len(children)
            if budget.steps <= 0:
                return []  # part of the levels would be a biased sample
            yield
        threshold = heapq.heappop(kept)[0] if len(kept) > width else 0.0
        level = [(node, times * max(1, threshold / promise)) for _, _, promise, node, times in kept if promise]
    return regions


def _promise(node: Node, lanes: Lanes) -> float:
    """A rough guess at how many layouts under `node` fit. A poor one costs precision, never bias."""
    _, free, left, rays = node
    promise = float(comb(free.bit_count(), left))
    for _, needs, _, wanted in rays:
        if needs:
            promise *= 0.5 if wanted == lanes.head_on else 0.15
    return promise
