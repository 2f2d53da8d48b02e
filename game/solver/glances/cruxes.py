"""Two more glances, for where the three plain ones give out."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain, combinations
from operator import and_, or_

from ...rules.grid import Port
from ...rules.rays import Clues
from ...work import Budget, Work
from ..layouts.lanes import Lanes
from ..layouts.search import Search
from ..layouts.squares import Squares
from .plain import Glance, Route, Sighting, Suggestion

MOST_ROUTES = 8
_MOST_MARKERS = 3
_MENDING_STEPS = 2_000


def glance_at_crux(lanes: Lanes, clues: Clues, known: Squares, balls_left: int) -> Work[list[Suggestion]]:
    """The shortest to show come first. `known` should include `cleared_by_pairs`."""
    sighting, found = Sighting(lanes, clues, known), []
    if balls_left == 1:
        return [*_last_ball(sighting)]
    for port in sighting.ways:
        every, routes = sighting.routes(port, MOST_ROUTES), []
        for balls in sorted(each for each in every if not each & sighting.empty):
            routes.append((yield from _tried(lanes, clues, known, sighting, balls, balls_left - balls.bit_count())))
        if sum(not route.against for route in routes) == 1:
            routes.sort(key=lambda route: not route.against)
            left_out = lanes.cells(reduce(or_, every | {route.saved_by for route in routes}) & sighting.empty)
            found.append(Suggestion(Glance.ROUTES, min(routes[-1].balls), (port,), left_out, routes=(*routes,)))
        yield
    return sorted(found, key=lambda each: (len(each.routes), len(each.left_out)))


def _tried(lanes: Lanes, clues: Clues, known: Squares, before: Sighting, balls: int, left: int) -> Work[Route]:
    """A marker rules a route out only if the balls that are `left` can't put it right. A spoilt one shows it best."""
    cells = lanes.cells(balls)
    after = Sighting(lanes, clues, known.plus(Squares(cells)))
    spoilt = [port for port in after.ways if port not in before.ways]
    wrong = dict.fromkeys([*spoilt, *after.ways])
    if not left:
        return Route(cells, (*wrong,)[:1])
    for ports in (*combinations(wrong, 1), *combinations(wrong, 2)) if left == 1 else ():
        if not (ways := _shared(after.ways, ports)) & ~after.empty:
            return Route(cells, ports, ways)
    for port in spoilt if left > 1 else ():
        search, count = Search(lanes, {port: clues[port]}), after.balls.bit_count()
        roots = search.roots(range(count + 1, count + left + 1), after.balls)
        if (yield from search.explore(roots, Budget(_MENDING_STEPS), lambda mended: False)):
            return Route(cells, (port,))
    return Route(cells)


def _groups(sighting: Sighting, most: int) -> Iterator[tuple[Port, ...]]:
    return chain.from_iterable(combinations(sighting.ways, size) for size in range(1, most + 1))


def _shared(squares: dict[Port, int], ports: tuple[Port, ...]) -> int:
    return reduce(and_, (squares[port] for port in ports))


def _last_ball(sighting: Sighting) -> Iterator[Suggestion]:
    """It shows the fewest markers that narrow it down as far as all of them do."""
    if sighting.ways:
        squares = _shared(sighting.ways, (*sighting.ways,))
        spoilers = sighting.spoilers(squares)
        groups = _groups(sighting, _MOST_MARKERS)
        ports = next((each for each in groups if _shared(sighting.ways, each) == squares), (*sighting.ways,))
        yield from sighting.suggest(Glance.LAST_BALL, squares & ~spoilers, ports, spoilers)
