"""Finding the layouts that fit some clues, one ball at a time.

A node has some balls placed and some cells ruled out. Each clue's ray is traced among the placed balls
alone. If it ends wrongly it is *unexplained*, and one of the cells that it saw must hold a ball: the
node's children put the first such ball in each place in turn. Once every ray is explained, the cells
that no ray sees can hold the other balls in any way, and that whole *region* of layouts is counted at once.
"""

from collections.abc import Callable
from operator import itemgetter

from ...rules.puzzle import Setup
from ...rules.rays import Clues, Outcome
from ...work import Budget, Work
from .lanes import Lanes, lanes_for

Region = tuple[int, int, int]  # these balls, and among these cells, this many more
# A traced ray: its sight; 0 if it is explained, or else the cells where a ball could mend it; its port's lane;
# and the result that it should have.
Traced = tuple[int, int, int, int]
Node = tuple[int, int, int, list[Traced]]  # a region, of which only some layouts fit; and the rays

_sight, _needs, _wanted = itemgetter(0), itemgetter(1), itemgetter(3)

_STEPS_PER_YIELD = 400
_NOWHERE = 1 << 256  # not 0, yet on no board


def ready_lanes(setup: Setup) -> Work[Lanes]:
    lanes = lanes_for(setup.rules, setup.rows, setup.cols)
    yield from lanes.build()
    return lanes


class Search:
    def __init__(self, lanes: Lanes, clues: Clues) -> None:
        self.lanes = lanes
        self.steps = 0
        self._table, self._size, self._head_on = lanes.table, lanes.size, lanes.head_on
        # An exit is traced from both ends: each end needs its own ball, and that prunes sooner.
        both_ways = {*clues.items(), *((seen.exit, Outcome(port)) for port, seen in clues.items() if seen.exit)}
        self._goals = sorted((lanes.ports.index(port), lanes.results[seen]) for port, seen in both_ways)

    def roots(self, counts: range, balls: int = 0, empty: int = 0) -> list[Node]:
        """All layouts, for each number in `counts`, that have these balls and these empty cells."""
        rays = [self.trace(lane, wanted, balls) for lane, wanted in self._goals]
        free = self.lanes.everywhere & ~(balls | empty)
        return [(balls, free, count - balls.bit_count(), rays) for count in counts]

    def trace(self, start: int, wanted: int, balls: int) -> Traced:
        table, lane, seen = self._table, start, 0
        while lane >= 0:
            cells, steps, lane = table[lane]
            if balls & cells:
                for trio, events, _, _ in steps:
                    if balls & trio:
                        lane, reach = events[balls & trio]
                        cells &= reach
                        break
            seen |= cells
        if lane == wanted:
            return seen, 0, start, wanted
        # A ball straight ahead stops a ray, so any other result needs one at its side.
        return seen, seen if wanted == self._head_on else seen >> self._size or _NOWHERE, start, wanted

    def explore(self, roots: list[Node], budget: Budget, take: Callable[[list[Region]], bool]) -> Work[bool]:
        """Hand every region under `roots` to `take`, in batches, until it returns False or the budget is spent.

        Returns whether the search got to its end.
        """
        stack = roots[::-1]
        while stack:
            found: list[Region] = []
            self.steps = 0
            while stack and self.steps < _STEPS_PER_YIELD:
                self.expand(stack.pop(), stack, found)
            budget.steps -= self.steps
            if (found and not take(found)) or (stack and budget.steps <= 0):
                return False
            yield
        return True

    def expand(self, node: Node, children: list[Node], found: list[Region]) -> None:
        """Split a node into regions that fit, and nodes with one more ball."""
        balls, free, left, rays = node
        self.steps += 4
        if left <= 1:
            self._finish(node, found)
            return
        # Branch where there is least choice. Most ways of stopping a ray work, so those clues come last.
        head_on = self._head_on
        unexplained = []
        for ray in rays:
            _, needs, _, wanted = ray
            if needs:
                unexplained.append(((needs & free).bit_count() * (3 if wanted == head_on else 1), ray))
        if unexplained:
            unexplained.sort()
            # Unexplained rays that share no cell need a ball each.
            claimed = apart = 0
            for size, (_, needs, _, _) in unexplained:
                if not size:
                    return
                if not needs & claimed:
                    claimed |= needs & free
                    apart += 1
            if apart <= left:
                _, tightest = unexplained[0]
                self._branch(tightest, (balls, claimed if apart == left else free, left, rays), children, found)
            return
        rays = sorted((ray for ray in rays if _sight(ray) & free), key=lambda ray: _wanted(ray) == head_on)
        for ray in rays:
            if _sight(ray) & free:
                free = self._branch(ray, (balls, free, left, rays), children, found)
        if free.bit_count() >= left:
            found.append((balls, free, left))

    def _branch(self, chosen: Traced, node: Node, children: list[Node], found: list[Region]) -> int:
        """Put the next ball on each cell that `chosen` sees, leaving those before it empty.

        Returns the cells that are still free when all of them are empty.
        """
        balls, free, left, rays = node
        table, trace = self._table, self.trace
        _, _, lane, wanted = chosen
        may_be_ahead = wanted == self._head_on
        others = [ray for ray in rays if ray is not chosen and _sight(ray) & free]
        others.sort(key=lambda ray: not _needs(ray))
        others.insert(0, chosen)
        while lane >= 0:
            _, steps, lane = table[lane]
            for trio, events, ahead, sides in steps:
                if trio & free:
                    if not may_be_ahead:
                        free &= ~ahead
                    for ball in (ahead,) if balls & ahead else (ahead, *sides):
                        if not ball & free:
                            continue
                        free ^= ball
                        more, shared, after = balls | ball, free, []
                        for ray in others:
                            sight, needs, start, result = ray
                            if sight & ball:
                                _, needs, _, _ = ray = trace(start, result, more)
                            if needs:
                                shared &= needs
                                if not (shared if left == 2 else needs & free):
                                    break
                            after.append(ray)
                        else:
                            if left == 2:
                                self._place_last(more, shared, after, found)
                            else:
                                children.append((more, free, left - 1, after))
                        self.steps += 1 + len(after)
                if balls & trio:
                    lane, _ = events[balls & trio]
                    break
        return free

    def _finish(self, node: Node, found: list[Region]) -> None:
        balls, free, left, rays = node
        for _, needs, _, _ in rays:
            if needs:
                free &= needs
        if left == 1:
            self._place_last(balls, free, rays, found)
        elif left == 0 and not any(map(_needs, rays)):
            found.append((balls, 0, 0))

    def _place_last(self, balls: int, places: int, rays: list[Traced], found: list[Region]) -> None:
        """Place the last ball without branching, by striking out the places where it would spoil a ray."""
        trace, size, head_on = self.trace, self._size, self._head_on
        for seen, _, _, wanted in rays:
            if wanted != head_on:
                places &= ~seen | seen >> size
        for seen, _, lane, wanted in rays:
            untried = seen >> size & places
            while untried:
                ball = untried & -untried
                untried ^= ball
                self.steps += 2
                _, needs, _, _ = trace(lane, wanted, balls | ball)
                if needs:
                    places ^= ball
            if not places:
                return
        found.append((balls, places, 1))
