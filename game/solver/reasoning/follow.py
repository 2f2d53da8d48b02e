"""Following one marker's ray, and striking out each way of filling the squares ahead that ends it wrongly."""

from functools import reduce
from operator import and_
from typing import NamedTuple

from ...rules.rays import Outcome
from .field import Field, Flight, Known, MarkedRay

MOST_CASES = 4


class Struck(NamedTuple):
    filling: Known
    so_far: Known  # what the follow had shown before it
    end: Outcome
    is_at_once: bool  # the ray had not moved on, so this is not a case
    passes_unknown: bool


class Followed(NamedTuple):
    ray: MarkedRay
    news: Known
    struck: tuple[Struck, ...]
    is_broken: bool  # every way is wrong
    rests_on: int  # the squares that the ray, and each struck way, looked at
    looked_at: int  # with those of the ways that stand

    @property
    def cases(self) -> int:
        return sum(not struck.is_at_once for struck in self.struck)


def follow(field: Field, ray: MarkedRay, start: Known, doorstep_only: bool = False) -> Followed:
    known, flight, struck = start, ray.start, list[Struck]()
    rests_on = looked_at = 0
    is_broken = False
    while True:
        three = sum(field.ahead(flight, known.balls))
        rests_on |= three
        if three & ~known.squares:
            wrong, standing, proof = list[Struck](), list[Known](), 0
            for filling in field.fillings(flight, known):
                end, seen, is_at_once, passes_unknown = _try(field, ray, flight, known.plus(*filling), doorstep_only)
                looked_at |= seen
                if end is None or end is ray.wanted:
                    standing.append(filling)
                else:
                    wrong.append(Struck(filling, known.minus(start), end, is_at_once, passes_unknown))
                    proof |= seen
            if sum(not each.is_at_once for each in struck + wrong) > MOST_CASES:
                break
            is_broken = not standing
            agreed = Known(*(reduce(and_, masks) for masks in zip(*standing, strict=True)))
            if agreed.squares or is_broken:
                struck, rests_on, known = struck + wrong, rests_on | proof, known.plus(*agreed)
            if len(standing) != 1:
                break
        decision = field.decide(ray, flight, known.balls)
        if isinstance(decision, Outcome):
            if is_broken := decision is not ray.wanted:
                struck.append(
                    Struck(Known(), known.minus(start), decision, is_at_once=flight == ray.start, passes_unknown=False)
                )
            break
        if doorstep_only:
            break
        flight = decision
    return Followed(ray, known.minus(start), tuple(struck), is_broken, rests_on, looked_at | rests_on)


class _Trial(NamedTuple):
    end: Outcome | None  # None if unknown squares could still change it
    seen: int
    is_at_once: bool = True
    passes_unknown: bool = False


def _try(field: Field, ray: MarkedRay, flight: Flight, known: Known, at_once_only: bool) -> _Trial:
    """Trace on through known squares, and past unknown ones where any ball would at once end the ray wrongly."""
    (origin, _), seen, passes_unknown = flight, 0, False
    while True:
        three = sum(field.ahead(flight, known.balls))
        seen |= three
        if unknown := three & ~known.squares:
            if at_once_only:
                return _Trial(None, seen)
            for filling in field.fillings(flight, known)[:-1]:
                end, seen_too, _, _ = _try(field, ray, flight, known.plus(*filling), at_once_only=True)
                seen |= seen_too
                if end is None or end is ray.wanted:
                    return _Trial(None, seen)
            known, passes_unknown = known.plus(empty=unknown), True
        decision = field.decide(ray, flight, known.balls)
        if isinstance(decision, Outcome):
            return _Trial(decision, seen, flight[0] == origin and not passes_unknown, passes_unknown)
        flight = decision
        if at_once_only and flight[0] != origin:
            return _Trial(None, seen)
