"""The two glances for a crux, held against the real tracer, and the grades that rest on them."""

import random
from collections import Counter
from itertools import combinations

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, Setup
from game.rules.grades import Grade
from game.rules.grid import cells_of
from game.rules.rays import clues_from, unexplained
from game.solver.glances.cruxes import glance_at_crux
from game.solver.glances.plain import PLAIN_GLANCES, Glance, with_doorsteps
from game.solver.layouts.search import ready_lanes
from game.solver.layouts.squares import Squares
from game.solver.puzzles.composing import compose_within_budget
from game.work import finish
from scenes.rays.hints.sentences import GLANCES


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_what_a_glance_at_a_crux_says_is_true_of_every_square_and_every_two(rules):
    rng, setup, seen = random.Random(1), Setup(rules, 6, 6, 4), Counter()
    for _ in range(60):
        balls = rng.sample(cells_of(6, 6), 4)
        clues = clues_from(rules, Layout(6, 6, frozenset(balls)), rng.sample(setup.ports, 6))
        known = with_doorsteps(setup, clues, Squares(frozenset(balls[: rng.randint(1, 3)])))
        free = sorted(set(cells_of(6, 6)) - known.cells)
        wrong = {
            more: set(unexplained(rules, Layout(6, 6, known.balls.union(more)), clues))
            for size in range(3)
            for more in combinations(free, size)
        }
        for each in finish(glance_at_crux(finish(ready_lanes(setup)), clues, known, 4 - len(known.balls))):
            explaining = [more for more in wrong if not wrong[more] & set(each.ports)]
            harmless = {frozenset(more) for more in explaining if wrong[more] <= wrong[()]}
            if each.glance is Glance.LAST_BALL:
                assert {more for more in harmless if len(more) == 1} == {frozenset({each.cell})}
            else:
                assert harmless == {frozenset({each.cell, other}) for other in each.partners}
                twos = [more for more in explaining if len(more) == 2]
                assert {frozenset(more) for more in twos if not wrong[more] & set(each.guards)} == harmless
            seen[each.glance, bool(each.guards)] += 1
    assert len(seen) == 3


@pytest.mark.parametrize(("grade", "times"), [*zip(Grade, (0, 0, 1, 2), strict=True)])
def test_a_grade_is_how_often_the_plain_glances_give_out_in_the_solution_on_the_screen(launch, grade, times):
    puzzle = finish(compose_within_budget(Setup(BLACK_BOX, 8, 8, 5), grade, random.Random(2)))
    newton = launch("--code", puzzle.code)
    newton.tap("Give Up", "Give Up", "Review")
    assert puzzle.grade is grade and ("Its crux is on page" in newton.words) == bool(times)
    newton.tap("Solution")
    names = [title.split(". ")[1] for title in newton.scene.page_titles()]
    assert len(names) == 5 and set(names) <= {name() for name in GLANCES.values()}
    assert min(2, sum(name not in [GLANCES[each]() for each in PLAIN_GLANCES] for name in names)) == times
    assert [slide.heading for slide in newton.scene.slides].count("This is the crux.") == bool(times)


def test_at_a_crux_assist_names_a_glance_and_do_it_places_a_ball_on_each_ring(launch):
    newton = launch("--code", "W5TK7-VV55H-HD0KW-490")
    newton.tap("Assist", "Assist")
    while "Two together" not in newton.words:
        newton.tap("More", "Do It")
    before = newton.round.balls
    newton.tap("More")
    assert "A ball goes on each ring." in newton.words
    newton.tap("Do It")
    assert len(newton.round.balls - before) == 2 and newton.round.balls <= newton.round.puzzle.layout.balls
