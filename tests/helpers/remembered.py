"""Slow answers that depend only on their questions, worked out once for all the tests by the game's own code."""

import random
from copy import copy
from functools import cache, lru_cache
from itertools import repeat

from game.newton.pen import handwriting
from game.newton.ui.language import catalogue_of
from game.rules import short_code
from game.solver import review
from game.solver.assist.shots import advise
from game.solver.deals import daily
from game.solver.deals.fair import find_twin
from game.solver.layouts import lanes, search
from game.solver.lgame.play import puzzles
from game.solver.lgame.table import solved
from game.solver.puzzles import composing, your_own
from game.solver.puzzles.composing import compose_within_budget
from game.solver.reasoning import reasoner
from game.solver.reasoning.follow import follow
from game.work import Budget
from scenes.apps.lgame import program as l_program
from scenes.apps.lgame.study import board as l_study_board
from scenes.kit.text import languages
from scenes.rays.new_game import dealer


def _remembered(begin):
    """The same work, which takes as many steps each time, but is done only once for the same arguments."""

    @lru_cache(maxsize=20_000)
    def steps_and_answer(*arguments):
        work, steps = begin(*arguments), 0
        try:
            while True:
                next(work)
                steps += 1
        except StopIteration as done:
            return steps, done.value

    def again(*arguments):
        steps, answer = steps_and_answer(*arguments)
        yield from repeat(None, steps)
        return answer

    return again


@_remembered
def _advice(setup, clues, steps):
    advice = yield from advise(setup, dict(clues), budget := Budget(steps))
    return advice, budget.steps


def _advise(setup, clues, budget):
    advice, budget.steps = yield from _advice(setup, tuple(clues.items()), budget.steps)
    return advice


@_remembered
def _composed(setup, grade, state):
    """For a player who knows none of the puzzles that are tried."""
    rng, tried = random.Random(), []
    rng.setstate(state)
    puzzle = yield from compose_within_budget(setup, grade, rng, lambda puzzle: bool(tried.append(puzzle)), True)
    return puzzle, tried, rng.getstate()


def _compose(setup, grade, rng, is_known, no_harder):
    puzzle, tried, state = yield from _composed(setup, grade, rng.getstate())
    if any(map(is_known, tried)):
        return (yield from compose_within_budget(setup, grade, rng, is_known, no_harder))
    rng.setstate(state)
    return puzzle


_twin = _remembered(lambda puzzle, steps, among: find_twin(puzzle, Budget(steps), among))
_follows = {}


def _follow(field, ray, known, doorstep_only):
    key = field.setup.rules.name, field.setup.rows, field.setup.cols, ray.start, ray.wanted, known, doorstep_only
    if not (followed := _follows.get(key)):
        followed = _follows[key] = follow(field, ray, known, doorstep_only)
    return followed


_as_a_puzzle = _remembered(your_own._as_a_puzzle)
_l_puzzles = cache(lambda goal: puzzles(solved(), goal))
_catalogue_of = cache(catalogue_of)
_ANSWERS = [
    (review, "advise", _advise),  # for par and Review
    (dealer, "compose_within_budget", _compose),
    (composing, "find_twin", lambda puzzle, budget, among: _twin(puzzle, budget.steps, frozenset(among))),
    (reasoner, "follow", _follow),
    (your_own, "_as_a_puzzle", lambda game, given: _as_a_puzzle(game, frozenset(given))),
    (daily, "daily_puzzle", _remembered(daily.daily_puzzle)),
    (search, "lanes_for", cache(lanes.lanes_for)),
    (l_program, "puzzles", lambda _table, goal: _l_puzzles(goal)),
    (l_study_board, "puzzles", lambda _table, goal: _l_puzzles(goal)),
    (handwriting, "_scores", lru_cache(4096)(handwriting._scores)),
    (short_code, "encode", lru_cache(4096)(short_code.encode)),
    (short_code, "decode", lru_cache(4096)(short_code.decode)),
    (short_code, "_adds_up", lru_cache(65536)(short_code._adds_up)),
    (languages, "catalogue_of", lambda *which: copy(_catalogue_of(*which))),
]


def remember_answers(patch):
    for module, name, stand_in in _ANSWERS:
        patch.setattr(module, name, stand_in)
