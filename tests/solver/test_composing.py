import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.solver import compose, composing, explain, survey

RUNGS = ["doorstep", "follow", "count", "what-if", "chain"]


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
@pytest.mark.parametrize("grade", RUNGS[1:4])
def test_a_puzzle_has_one_answer_which_the_steps_of_its_grade_reach(rules, grade):
    setup = Setup(rules, 6, 7, 3)
    puzzle = compose(setup, grade, random.Random(1))
    clues = {port: rules.fire(puzzle.layout, port) for port in puzzle.given}
    balls, empty, used = frozenset(), frozenset(), []
    while len(balls) < 3:
        step = explain(setup, clues, balls, empty)
        balls, empty, used = balls | step.balls, empty | step.empty, [*used, str(step.technique)]
    assert balls == puzzle.layout.balls and survey(setup, clues).count == 1
    assert max(used, key=RUNGS.index) == grade and used.count("what-if") <= 4


@pytest.mark.parametrize(
    ("side", "balls", "grade", "cause"),
    [
        (8, 4, "hard", "grade is"),
        (13, 4, "count", "at most 12"),
        (8, 9, "count", "up to 8"),
        (8, 4, "count", "No count"),
    ],
)
def test_what_cannot_be_composed_is_refused_with_its_cause(monkeypatch, side, balls, grade, cause):
    monkeypatch.setattr(composing, "_EFFORT", 100)
    with pytest.raises(ValueError, match=cause):
        compose(Setup(BLACK_BOX, side, side, balls), grade, random.Random(1))


def test_a_grade_is_never_met_by_an_easier_puzzle():
    setup, rng = Setup(BLACK_BOX, 5, 5, 2), random.Random(2)
    for puzzle in (compose(setup, "what-if", rng) for _ in range(6)):
        balls, empty = frozenset(), frozenset()
        while str((step := explain(setup, puzzle.given_clues, balls, empty)).technique) != "what-if":
            balls, empty = balls | step.balls, empty | step.empty
            assert balls != puzzle.layout.balls
