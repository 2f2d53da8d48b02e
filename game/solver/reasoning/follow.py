"""Following one marker's ray, and striking out each way of filling the squares ahead that ends it wrongly."""

from functools import reduce
from operator import and_
from typing import NamedTuple

from ...rules.rays import Outcome
from .field import Field, Flight, Known, MarkedRay

MOST_CASES = 4


class Followed(NamedTuple):
    ray: MarkedRay
    news: Known
    cases: int  # ways that were struck out, but for those that went wrong before the ray had moved on
    is_broken: bool  # every way is wrong
    rests_on: int  # the squares that the ray, and each struck way, looked at
    looked_at: int  # with those of the ways that stand


def follow(field: Field, ray: MarkedRay, start: Known, doorstep_only: bool = False) -> Followed:
    known, flight = start, ray.start
    cases = rests_on = looked_at = 0
    is_broken = False
    while True:
        three = sum(field.ahead(flight, known.balls))
        rests_on |= three
        if three & ~known.squares:
            more_cases, standing, proof = 0, list[Known](), 0
            for filling in field.fillings(flight, known):
                end, seen, is_at_once = _try(field, ray, flight, known.plus(*filling), doorstep_only)
                looked_at |= seen
                if end is None or end is ray.wanted:
                    standing.append(filling)
                else:
                    more_cases += not is_at_once
                    proof |= seen
            if cases + more_cases > MOST_CASES:
                break
            is_broken = not standing
            agreed = Known(*(reduce(and_, masks) for masks in zip(*standing, strict=True)))
            if agreed.squares or is_broken:
                cases, rests_on, known = cases + more_cases, rests_on | proof, known.plus(*agreed)
            if len(standing) != 1:
                break
        decision = field.decide(ray, flight, known.balls)
        if isinstance(decision, Outcome):
            if is_broken := decision is not ray.wanted:
                cases += flight != ray.start
            break
        if doorstep_only:
            break
        flight = decision
    return Followed(ray, known.minus(start), cases, is_broken, rests_on, looked_at | rests_on)


class _Trial(NamedTuple):
    end: Outcome | None  # None if unknown squares could still change it
    seen: int
    is_at_once: bool = True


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
                end, seen_too, _ = _try(field, ray, flight, known.plus(*filling), at_once_only=True)
                seen |= seen_too
                if end is None or end is ray.wanted:
                    return _Trial(None, seen)
            known, passes_unknown = known.plus(empty=unknown), True
        decision = field.decide(ray, flight, known.balls)
        if isinstance(decision, Outcome):
            return _Trial(decision, seen, flight[0] == origin and not passes_unknown)
        flight = decision
        if at_once_only and flight[0] != origin:
            return _Trial(None, seen)
