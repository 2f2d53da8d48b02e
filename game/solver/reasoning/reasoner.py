"""Finding the next step: the lowest rung that gives something new, and within it the fewest cases."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import reduce
from itertools import islice
from operator import or_
from typing import NamedTuple

from ...rules.grid import Port
from ...rules.puzzle import Setup
from ...rules.rays import Clues, Outcome
from ...work import Work
from ..layouts.lanes import bits_of
from ..layouts.squares import Squares
from .field import Field, Flight, Known, MarkedRay
from .follow import MOST_CASES, Followed, follow
from .steps import Band, Following, Step, Technique

_MOST_BALLS_COUNTED = 3
_MOST_CHAIN_CASES = 6
MOST_MARKERS = 3


class Banded(NamedTuple):
    ray: MarkedRay
    squares: int
    looked_at: int


class _Working(NamedTuple):
    follows: tuple[Followed, ...] = ()
    bands: tuple[Banded, ...] | None = None  # if it counts the balls

    @property
    def cases(self) -> int:
        return sum(followed.cases for followed in self.follows) + len(self.bands or ())


class Contradiction(ValueError):
    def __str__(self) -> str:
        return "These clues and known squares contradict each other."


_Memory = dict[int, dict[tuple[int, int], Followed]]  # by the squares that were looked at, and what was known of those


class Reasoner:
    """Finds steps for one set of markers. It remembers each follow and each band, since a step changes few of them."""

    def __init__(self, setup: Setup, clues: Clues) -> None:
        self._field, self._balls = Field(setup, clues), setup.ball_count
        self._rays, self._fewest = self._field.rays, setup.counts.start
        self._memory: dict[tuple[Flight, bool], _Memory] = defaultdict(dict)
        self._courses: dict[Flight, dict[int, dict[int, Banded | None]]] = defaultdict(dict)  # likewise

    def with_only(self, markers: Collection[Port]) -> Reasoner:
        """One for fewer of the markers, which shares what this one remembers."""
        fewer = copy(self)
        fewer._rays = [ray for ray in self._rays if ray.marker in markers]
        return fewer

    def next_step(
        self, squares: Squares, worth_supposing: Squares | None = None, *, chains: bool = True
    ) -> Work[Step | None]:
        """The next step. What-ifs and chains try to prove only the squares in `worth_supposing`, if that is given."""
        field = self._field
        known = Known(field.mask(squares.balls), field.mask(squares.empty))
        if step := self._doorstep(known) or self._follow(known) or self._count(known):
            return step
        yield
        goals = Known(*map(field.mask, worth_supposing)) if worth_supposing else Known(field.inside, field.inside)
        for technique in (Technique.WHAT_IF, Technique.CHAIN) if chains else (Technique.WHAT_IF,):
            if step := (yield from self._suppose(technique, known, goals.minus(known))):
                return step
        return None

    def _followed(self, ray: MarkedRay, known: Known, doorstep_only: bool = False) -> Followed:
        memory, (balls, empty) = self._memory[ray.start, doorstep_only], known
        for looked_at, answers in memory.items():
            if followed := answers.get((balls & looked_at, empty & looked_at)):
                return followed
        followed = follow(self._field, ray, known, doorstep_only)
        memory.setdefault(followed.looked_at, {})[balls & followed.looked_at, empty & followed.looked_at] = followed
        return followed

    def _with_news(self, known: Known, doorstep_only: bool) -> Iterator[Followed]:
        for ray in self._rays:
            followed = self._followed(ray, known, doorstep_only)
            if followed.is_broken:
                raise Contradiction
            if followed.news.squares:
                yield followed

    def _doorstep(self, known: Known) -> Step | None:
        follows = self._with_news(known, doorstep_only=True)

        def subtlety(each: Followed) -> tuple[bool, ...]:
            involves_a_ball = bool(each.rests_on & (known.balls | each.news.balls))
            return involves_a_ball, not each.ray.wanted.exit, self._field.may_stop_head_on(each.ray)

        followed = min(follows, key=subtlety, default=None)
        return followed and self._step(Technique.DOORSTEP, known, followed.news, _Working((followed,)))

    def _follow(self, known: Known) -> Step | None:
        follows = self._with_news(known, doorstep_only=False)
        followed = min(follows, key=lambda each: (each.cases, not each.news.balls), default=None)
        return followed and self._step(Technique.FOLLOW, known, followed.news, _Working((followed,)))

    def _bands(self, known: Known) -> list[Banded]:
        unknown, courses = ~known.squares, (self._course(ray, known.balls) for ray in self._rays)
        bands = (Banded(ray, squares & unknown, looked_at) for ray, squares, looked_at in filter(None, courses))
        return sorted(bands, key=lambda band: band.squares.bit_count())

    def _course(self, ray: MarkedRay, balls: int) -> Banded | None:
        memory = self._courses[ray.start]
        for looked_at, answers in memory.items():
            if balls & looked_at in answers:
                return answers[balls & looked_at]
        course, is_explained = _course_of(self._field, ray, balls)
        answer = memory.setdefault(course.looked_at, {})[balls & course.looked_at] = None if is_explained else course
        return answer

    def _count(self, known: Known) -> Step | None:
        left, unknown = self._balls - known.balls.bit_count(), self._field.inside & ~known.squares
        needed = self._fewest - known.balls.bit_count()
        if left < 0 or needed > unknown.bit_count():
            raise Contradiction
        if unknown and needed == unknown.bit_count():
            return self._step(Technique.COUNT, known, Known(unknown), _Working(bands=()))
        if left <= _MOST_BALLS_COUNTED:
            for bands in sets_apart(self._bands(known), left):
                if outside := unknown & ~sum(band.squares for band in bands):
                    return self._step(Technique.COUNT, known, Known(0, outside), _Working(bands=bands))
        return None

    def _suppose(self, technique: Technique, known: Known, goals: Known) -> Work[Step | None]:
        """A square is shown to be one thing by supposing that it is the other."""
        best: tuple[_Working, Known] | None = None
        links, most_cases = (0, MOST_CASES) if technique is Technique.WHAT_IF else (2, _MOST_CHAIN_CASES)
        base = [(ray, self._followed(ray, known).looked_at) for ray in self._rays]
        for supposed in [*(Known(0, bit) for bit in bits_of(goals.balls)), *map(Known, bits_of(goals.empty))]:
            for working in self._refutations(known.plus(*supposed), supposed.squares, base, (), links):
                if working.cases <= most_cases:
                    best, most_cases = (working, supposed), working.cases - 1
            yield
        if not best:
            return None
        working, supposed = best
        return self._step(technique, known, Known(supposed.empty, supposed.balls), working, supposed)

    def _refutations(
        self, known: Known, changed: int, base: list[tuple[MarkedRay, int]], chain: tuple[Followed, ...], links: int
    ) -> Iterator[_Working]:
        """The ways to break what is supposed, after `chain` and up to `links` more follows.

        `base` holds each ray with the squares that it looked at before the latest, which are `changed`.
        """
        markers = frozenset(followed.ray.marker for followed in chain)
        follows = {ray.start: self._followed(ray, known) for ray, looked_at in base if looked_at & changed}
        usable = [each for each in follows.values() if len(markers | {each.ray.marker}) <= MOST_MARKERS]
        yield from (_Working((*chain, followed)) for followed in usable if followed.is_broken)
        too_many = self._balls - known.balls.bit_count() + 1
        if 0 <= too_many <= _MOST_BALLS_COUNTED + 1:
            bands = self._bands(known) if too_many else []
            yield from (_Working(chain, apart) for apart in islice(sets_apart(bands, too_many, markers), 1))
        if links:
            base = [(ray, follows[ray.start].looked_at if ray.start in follows else seen) for ray, seen in base]
            for link in usable:
                if link.news.squares and not link.is_broken and _Working((*chain, link)).cases <= _MOST_CHAIN_CASES:
                    yield from self._refutations(
                        known.plus(*link.news), link.news.squares, base, (*chain, link), links - 1
                    )

    def _step(
        self, technique: Technique, known: Known, news: Known, working: _Working, supposed: Known | None = None
    ) -> Step:
        cells, bands = self._field.cells, working.bands or ()

        def squares(known: Known) -> Squares:
            return Squares(cells(known.balls), cells(known.empty))

        uses = reduce(or_, [*(each.rests_on for each in working.follows), *(band.looked_at for band in bands)], 0)
        if working.bands is not None:
            uses |= known.squares if technique is Technique.COUNT and news.balls else known.balls
        rays = [*(each.ray for each in working.follows), *(band.ray for band in bands)]
        return Step(
            technique,
            *squares(news),
            ports=frozenset(ray.marker for ray in rays),
            uses=cells(uses & known.squares),
            uses_balls=bool(uses & known.balls),
            supposed=squares(supposed or Known()),
            followings=tuple(
                Following(each.ray.port, cells(each.news.balls), each.is_broken) for each in working.follows
            ),
            bands=tuple(Band(band.ray.port, cells(band.squares)) for band in bands),
        )


def _course_of(field: Field, ray: MarkedRay, balls: int) -> tuple[Banded, bool]:
    """Its band, known squares and all, and whether these balls explain it."""
    flight: Outcome | Flight = ray.start
    band = looked_at = 0
    while not isinstance(flight, Outcome):
        front, one, other = field.ahead(flight, balls)
        looked_at |= front | one | other
        band |= one | other | (front if field.may_stop_head_on(ray) else 0)
        flight = field.decide(ray, flight, balls)
    return Banded(ray, band, looked_at), flight is ray.wanted


def sets_apart(
    bands: Sequence[Banded], count: int, markers: frozenset[Port] = frozenset(), taken: int = 0
) -> Iterator[tuple[Banded, ...]]:
    """Each way to choose `count` bands that don't overlap, within the limit on markers."""
    if not count:
        yield ()
        return
    for place, band in enumerate(bands):
        if not band.squares & taken and len(cited := markers | {band.ray.marker}) <= MOST_MARKERS:
            for rest in sets_apart(bands[place + 1 :], count - 1, cited, taken | band.squares):
                yield band, *rest
