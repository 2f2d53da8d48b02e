"""Test rays that stay. They run among the player's own balls, so they tell no more than a hold does."""

from collections.abc import Mapping

from game.rules.grid import Layout, Port
from game.rules.rays import Clues, Outcome, Ray, Rules, outcome_at, trace, unexplained


def after_a_tap(pinned: Clues, port: Port, rules: Rules, layout: Layout, clues: Clues) -> Clues:
    """Each end of a pair has a ray of its own, until the balls join them and a tap on either unpins it."""
    outcome = outcome_at(clues, port)
    ends = {port, outcome.exit if rules.fire(layout, port) == outcome else None}
    others = {end: says for end, says in pinned.items() if end not in ends}
    return pinned | {port: outcome} if others == pinned else others


def pinned_rays(
    rules: Rules, layout: Layout, pinned: Mapping[Port, Outcome]
) -> tuple[tuple[Ray, ...], tuple[Ray, ...]]:
    """Those that end as their markers say, and those that don't."""
    wrong = unexplained(rules, layout, pinned)
    right = (port for port in pinned if port not in wrong)
    return (*(trace(layout, port) for port in right),), (*(trace(layout, port) for port in wrong),)
