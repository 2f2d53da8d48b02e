import random
from collections import Counter, defaultdict

import pytest

from game.rules import BLACK_BOX, RICOCHET, Outcome, Setup
from game.rules.grid import cells_of
from game.rules.rays import all_clues
from game.solver import deal, explain
from game.solver.reasoning.field import Field, Known
from game.solver.reasoning.follow import follow
from tests.driver import port
from tests.helpers.boards import any_puzzle, brute_force


def steps_of(setup, clues):
    balls = empty = frozenset()
    while len(balls) < setup.balls and (step := explain(setup, clues, balls, empty)):
        yield step, balls, empty
        balls, empty = balls | step.balls, empty | step.empty


def clues_in(text):
    return {port(name): Outcome.parse(outcome) for name, outcome in (clue.split("=") for clue in text.split())}


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_what_a_step_cites_leaves_no_other_possibility(rules):
    rng, setup, seen = random.Random(1), Setup(rules, 5, 5, 3), Counter()
    results = {
        layout.balls: {each: rules.fire(layout, each) for each in setup.ports} for layout in brute_force(setup, {})
    }
    showing = defaultdict(set)  # the layouts, by a port and its outcome
    for layout, outcomes in results.items():
        for shot in outcomes.items():
            showing[shot].add(layout)
    for _ in range(50):
        hidden = rng.choice(list(results))
        clues = {each: results[hidden][each] for each in rng.sample(setup.ports, rng.randint(3, 9))}
        for step, balls, empty in steps_of(setup, clues):
            assert step.uses <= balls | empty and len(step.ports) <= 3
            assert step.settled.cells and not step.settled.cells & (balls | empty)
            used_balls = balls & step.uses
            for layout in set(results).intersection(*(showing[each, results[hidden][each]] for each in step.ports)):
                if layout & step.uses == used_balls:
                    assert step.balls <= layout and not step.empty & layout
            seen[str(step.technique)] += 1
    assert seen.keys() == {"doorstep", "follow", "count", "what-if", "chain"}


def test_steps_are_true_on_boards_of_any_size():
    rng = random.Random(2)
    for puzzle in (any_puzzle(rng, largest=12, balls=8) for _ in range(25)):
        for step, _, _ in steps_of(puzzle.setup, all_clues(puzzle.setup.rules, puzzle.layout)):
            assert step.balls <= puzzle.layout.balls and not step.empty & puzzle.layout.balls


def test_with_every_port_fired_the_steps_solve_classic_boards():
    rng, setup = random.Random(3), Setup(BLACK_BOX, 8, 8, 5)
    for layout in (deal(setup, rng) for _ in range(15)):
        assert {
            ball for step, _, _ in steps_of(setup, all_clues(BLACK_BOX, layout)) for ball in step.balls
        } == layout.balls


@pytest.mark.parametrize(
    ("rules", "clues", "balls", "empty"),
    [
        (BLACK_BOX, "T3=reflect", [], [(0, 3)]),
        (BLACK_BOX, "T3=hit", [], []),
        (RICOCHET, "T0=glance", [(0, 1)], [(0, 0)]),
        (BLACK_BOX, "T0=L0", [(1, 1)], [(0, 0), (0, 1), (1, 0)]),
    ],
)
def test_one_marker_says_just_so_much(rules, clues, balls, empty):
    steps = [step for step, _, _ in steps_of(Setup(rules, 8, 8, 5), clues_in(clues))]
    assert sorted(ball for step in steps for ball in step.balls) == balls
    assert sorted(cell for step in steps for cell in step.empty) == empty


@pytest.mark.parametrize(
    ("clues", "known", "cause"),
    [
        ("T0=B0 B0=hit", {}, "contradict"),
        ("T0=B0", {"balls": {(0, 0)}}, "contradict"),
        ("", {"balls": {(0, 0)}, "empty": {(0, 0)}}, "contradict"),
        ("", {"balls": {(0, 0), (1, 1), (2, 2)}}, "contradict"),
        ("", {"empty": {(8, 0)}}, "off the board"),
        ("", {"empty": None}, "tuples"),
        ("T0=glance", {}, "No shot gives"),
    ],
)
def test_bad_input_is_named(clues, known, cause):
    with pytest.raises(ValueError, match=cause):
        explain(Setup(BLACK_BOX, 8, 8, 2), clues_in(clues), **known)


def test_no_follow_has_more_cases_than_a_person_would_weigh():
    rng, setup, cases = random.Random(1), Setup(BLACK_BOX, 8, 8, 6), set()
    for _ in range(60):
        layout = deal(setup, rng)
        field, seen = Field(setup, all_clues(BLACK_BOX, layout)), set(rng.sample(cells_of(8, 8), 44))
        known = Known(field.mask(seen & layout.balls), field.mask(seen - layout.balls))
        cases.update(follow(field, ray, known).cases for ray in field.rays)
    assert max(cases) == 4
