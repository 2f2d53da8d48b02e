"""Small puzzles on which to practise one idea. Rays are fired at random until they make one."""

import random
from typing import NamedTuple

from ...rules.grid import doorstep_of
from ...rules.puzzle import Puzzle, Setup
from ...rules.rays import Clues, clues_from
from ...work import Budget, Work
from ..deals.fair import DEAL_STEPS, deal_by_chance, find_twin
from ..glances.plain import Glance
from ..reasoning.reasoner import Reasoner
from ..reasoning.steps import Technique
from .composing import graded, prove
from .grades import fewest_left, finds_in, glances_with

_SHOTS = 9


class Idea(NamedTuple):
    """What a puzzle must need, as a course's file gives it."""

    glance: str  # the hardest in its Solution; the plainer ones give out, in whatever order
    technique: str = "doorstep"  # one that its proof takes
    has_doorstep: bool = False  # a ball lies on the doorstep of the marker that finds it
    has_trap: bool = False  # a marker's simplest way is wrong


def compose_for(idea: Idea, setup: Setup, rng: random.Random) -> Work[Puzzle]:
    """It goes on until it has one, so the idea must suit the setup."""
    while True:
        deal = deal_by_chance(setup, rng)
        shots = sorted(rng.sample(setup.ports, _SHOTS), key=setup.ports.index)  # as the Solution will take them
        clues = clues_from(setup.rules, deal.layout, shots)
        if (yield from _shows(idea, deal, clues)) and (yield from find_twin(deal, Budget(DEAL_STEPS), clues)).is_proven:
            proof = yield from prove(deal, Reasoner(setup, clues), Technique.WHAT_IF)
            if Technique(idea.technique) in (step.technique for step in proof or ()):
                return (yield from graded(deal, clues))


def _shows(idea: Idea, deal: Puzzle, clues: Clues) -> Work[bool]:
    balls, glance = deal.layout.balls, Glance(idea.glance)
    plainer, at_first = [*Glance][: [*Glance].index(glance)], (yield from glances_with(deal, clues, balls))
    has_trap = any(each.glance is Glance.SIMPLEST_WAY and each.cell not in balls for each in at_first)
    if has_trap != idea.has_trap or not (yield from fewest_left(deal, clues, plainer)):
        return False
    finds = [each.glance for each in (yield from finds_in(deal, clues, proves=False))]
    has_doorstep = any(
        each and each.cell in doorstep_of(each.ports[0], deal.layout.rows, deal.layout.cols) for each in finds
    )
    return {each and each.glance for each in finds} - {*plainer} == {glance} and has_doorstep >= idea.has_doorstep
