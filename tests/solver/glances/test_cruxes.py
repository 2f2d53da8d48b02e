"""The two glances for a crux, held against the real tracer, and the grades that rest on them."""

import random
from collections import Counter

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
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
def test_the_last_ball_is_the_one_square_left_and_no_route_of_the_true_balls_is_ruled_out(rules):
    rng, setup, seen = random.Random(1), Setup(rules, 6, 6, 4), Counter()
    for _ in range(200):
        balls = rng.sample(cells_of(6, 6), 4)
        clues = clues_from(rules, setup.layout(balls), rng.sample(setup.ports, 6))
        known = with_doorsteps(setup, clues, Squares(frozenset(balls[: rng.randint(0, 3)])))
        for each in finish(glance_at_crux(finish(ready_lanes(setup)), clues, known, 4 - len(known.balls))):
            if each.glance is Glance.LAST_BALL:
                layouts = {cell: setup.layout({*known.balls, cell}) for cell in set(cells_of(6, 6)) - known.cells}
                wrong = {cell: set(unexplained(rules, layout, clues)) for cell, layout in layouts.items()}
                may_stay_wrong = set(unexplained(rules, setup.layout(known.balls), clues)) - set(each.ports)
                assert [cell for cell in wrong if wrong[cell] <= may_stay_wrong] == [each.cell]
            else:
                assert len(each.routes) <= 8 and not any(route.balls <= {*balls} for route in each.routes[:-1])
                assert each.balls <= {*balls} or len(known.balls) < 2  # with two left, it is a proof
            seen[each.glance] += 1
    assert min(seen[Glance.LAST_BALL], seen[Glance.ROUTES]) > 20


@pytest.mark.parametrize(("grade", "times"), [*zip(Grade, (0, 0, 1, 2), strict=True)])
def test_a_grade_is_how_often_the_plain_glances_give_out_in_the_solution_on_the_screen(launch, grade, times):
    puzzle = finish(compose_within_budget(Setup(BLACK_BOX, 8, 8, 5), grade, random.Random(2)))
    newton = launch("--code", puzzle.code)
    newton.tap("Give Up", "Give Up", "Review")
    assert puzzle.grade is grade and ("Its hard step is on page" in (summary := newton.words)) == bool(times)
    newton.tap("Solution")
    names, slides = [title.split(". ")[1] for title in newton.scene.page_titles()], newton.scene.slides
    settling = [name for name, slide in zip(names, slides, strict=True) if slide.overlay.rings]
    assert sum(len(slide.overlay.rings) for slide in slides) == 5 and set(names) <= {
        name() for name in GLANCES.values()
    }
    assert min(2, sum(name not in [GLANCES[each]() for each in PLAIN_GLANCES] for name in settling)) == times
    pages = [page for page, slide in enumerate(slides, start=1) if slide.heading == "This is the hard step."]
    assert len(pages) == bool(times) and all(f"on page {page} of" in summary for page in pages)
