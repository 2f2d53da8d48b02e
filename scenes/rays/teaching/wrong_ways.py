"""The ways in which one ray would go wrong, as pictures."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.newton.ui import _, ngettext
from game.rules.grid import Cell
from game.rules.rays import Ray, Stop, trace
from game.solver.reasoning.steps import Following, Squares, WrongWay

from ...board.sketch import Sketch
from .easel import Easel, lines, threes_along


class Shown(NamedTuple):
    heading: str
    text: str
    sketch: Sketch
    boxed: frozenset[Cell]


class Idea(Enum):
    """Dead ends that repeat one of these share a picture."""

    DEAD_AHEAD = auto()
    BOTH_SIDES = auto()
    STRAIGHT_OUT = auto()


class WrongWays:
    def __init__(self, easel: Easel, following: Following, known: Squares, taken: Squares) -> None:
        """`taken` is what has been supposed, with what follows from that."""
        self._easel, self._words, self._following = easel, easel.words, following
        self._known, self._taken, self._port = known, taken, following.start
        self._ruled_out = frozenset[Cell]()  # by the pictures so far

    def pictures(self) -> Iterator[Shown]:
        """In the order that the ray meets them. A ball that they force is announced before it is built on."""
        following, alike, announced = self._following, defaultdict[Idea, list[WrongWay]](list), frozenset[Cell]()
        has_shown_both_sides = False
        for way in filter(self._matters, following.wrong_ways):
            idea, forced = self._idea(way), way.so_far.balls - announced
            if forced or not idea:
                yield from (self._dead_ends(ways, each) for each, ways in alike.items())
                alike.clear()
            if forced:
                yield self._forced(way.so_far, forced)
                announced |= forced
            if not idea:
                yield self._dead_ends([way])
                if way.passes_unknown:
                    yield from self._beyond_saving(way)
            elif idea is not Idea.BOTH_SIDES or not has_shown_both_sides:
                alike[idea].append(way)
                has_shown_both_sides |= idea is Idea.BOTH_SIDES
        yield from (self._dead_ends(ways, each) for each, ways in alike.items())
        if self._taken.cells and not following.is_broken and (forced := following.shown.balls - announced):
            yield self._forced(following.shown, forced)

    def _matters(self, way: WrongWay) -> bool:
        shown = self._following.shown
        return self._following.is_broken or bool(way.trial.balls & shown.empty or way.trial.empty & shown.balls)

    def _tries_the_other_side(self, way: WrongWay) -> bool:
        """Whether it is the empty square beside the ball that this way rules out, and not the ball."""
        return not (self._following.is_broken or way.trial.balls & self._following.shown.empty)

    def _all_in(self, way: WrongWay) -> Squares:
        return self._known.plus(self._taken).plus(way.so_far).plus(way.trial)

    def _around(self, way: WrongWay) -> Squares:
        """The rings and dots that earlier pictures have accounted for."""
        return self._taken.plus(Squares(way.so_far.balls, self._ruled_out - way.trial.balls))

    def _ray(self, way: WrongWay) -> Ray:
        return trace(self._easel.layout(self._all_in(way).balls), self._port)

    def _idea(self, way: WrongWay) -> Idea | None:
        if not (way.is_at_once and way.trial.balls):
            return None
        ray = self._ray(way)
        if ray.end is Stop.HEAD_ON and ray.next_square in way.trial.balls:
            return Idea.DEAD_AHEAD
        if len(way.trial.balls) == 2:
            return Idea.BOTH_SIDES
        return Idea.STRAIGHT_OUT if way.end.exit and not self._tries_the_other_side(way) else None

    def _forced(self, so_far: Squares, balls: frozenset[Cell]) -> Shown:
        around = self._taken.plus(so_far).plus(Squares(empty=self._ruled_out))
        ray = self._easel.as_far_as_known(self._port, self._known.plus(around))
        heading = self._words.would_be_ball if self._taken.cells else self._words.then_ball
        return Shown(heading(len(balls)), _("No other way was left."), Sketch(*around, rays=(ray,)), balls)

    def _dead_ends(self, ways: list[WrongWay], idea: Idea | None = None) -> Shown:
        easel, words, first = self._easel, self._words, ways[0]
        rings, around = frozenset(ball for way in ways for ball in way.trial.balls), self._around(first)
        self._ruled_out |= rings & self._following.shown.empty
        would = _("The ray would come out at an X.") if len(ways) > 1 else easel.would(first.end)
        if idea is Idea.DEAD_AHEAD:
            would, drawn = words.dead_ahead(), ways[-1:]
        else:
            drawn = ways
        # What is on trial is boxed wherever other rings or dots could be taken for it.
        boxed = rings if around.balls else frozenset[Cell]()
        if not rings:
            boxed, heading = first.trial.empty, _("Now follow this ray.")
            if boxed:
                heading = ngettext("Leave the boxed square empty.", "Leave the boxed squares empty.", len(boxed))
            around = around.plus(first.trial)
        elif len(ways) == 1 and len(rings) == 2:
            heading = words.try_both()
        elif len(ways) == 1 and idea is not Idea.DEAD_AHEAD and self._tries_the_other_side(first):
            heading, around = words.try_one_side(), around.plus(first.trial)
        else:
            heading = (words.try_boxed if boxed else words.try_ball)(len(rings))
        sketch = Sketch(around.balls | rings, around.empty - rings)
        sketch = easel.going_wrong(sketch, self._port, *(self._all_in(way).balls for way in drawn))
        return Shown(heading, lines(would, easel.did(self._port)), sketch, boxed)

    def _beyond_saving(self, way: WrongWay) -> Iterator[Shown]:
        """Why no further ball, on the open squares that this ray passes, could set it right."""
        easel, words, known, ray = self._easel, self._words, self._all_in(way), self._ray(way)
        around = self._around(way).plus(way.trial)

        def adding(cells: Collection[Cell], would: str, *tried: Collection[Cell]) -> Shown:
            sketch = Sketch(around.balls.union(cells), around.empty)
            sketch = easel.going_wrong(sketch, self._port, *(known.balls.union(balls) for balls in tried))
            return Shown(
                words.try_adding(len(cells)), lines(would, _("That doesn't fit either.")), sketch, frozenset(cells)
            )

        in_its_path = easel.open_squares(ray.path, known)
        if in_its_path:
            yield adding(in_its_path, words.dead_ahead(), [max(in_its_path, key=ray.path.index)])
        beside = (
            easel.open_squares((cell for three in threes_along(ray, known.balls) for cell in three), known)
            - in_its_path
        )
        ends = {cell: easel.setup.rules.fire(easel.layout(known.balls | {cell}), self._port) for cell in sorted(beside)}
        if turning_out := [cell for cell, end in ends.items() if end.exit]:
            yield adding(turning_out, _("The ray would come out at an X."), *([cell] for cell in turning_out))
        yield from (adding([cell], easel.would(end), [cell]) for cell, end in ends.items() if not end.exit)
