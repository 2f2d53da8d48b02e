import random
from itertools import combinations

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, Setup, parse_code
from game.rules.grades import Grade
from game.rules.grid import cells_of
from game.solver import compose, explain, survey
from game.solver.glances.plain import cleared_by_pairs
from game.solver.puzzles import composing
from game.solver.puzzles.grades import finds_in, grade_of, is_typical
from game.work import finish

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
    monkeypatch.setattr(composing, "EFFORT", 100)
    with pytest.raises(ValueError, match=cause):
        compose(Setup(BLACK_BOX, side, side, balls), grade, random.Random(1))


def test_a_grade_is_never_met_by_an_easier_puzzle():
    setup, rng = Setup(BLACK_BOX, 5, 5, 2), random.Random(2)
    for puzzle in (compose(setup, "what-if", rng) for _ in range(6)):
        balls, empty = frozenset(), frozenset()
        while str((step := explain(setup, puzzle.given_clues, balls, empty)).technique) != "what-if":
            balls, empty = balls | step.balls, empty | step.empty
            assert balls != puzzle.layout.balls


def trusting(puzzle, with_pairs):
    """How a player fares who places what the plainest glance suggests, by trying a ball on every square."""
    setup, clues, truth, balls = puzzle.setup, puzzle.given_clues, puzzle.layout.balls, frozenset()

    def explained(balls):
        return {port for port in clues if setup.rules.fire(Layout(setup.rows, setup.cols, balls), port) == clues[port]}

    while balls != truth:
        free = set(cells_of(setup.rows, setup.cols)) - balls - set(cleared_by_pairs(setup, clues))
        after, before = {cell: explained(balls | {cell}) for cell in free}, explained(balls)
        ways = [{cell for cell in free if port in after[cell]} for port in clues.keys() - before]
        harmless = [{cell for cell in each if before <= after[cell]} for each in ways]
        glances = [ways, [one & other for one, other in combinations(ways, 2)], harmless] if with_pairs else [ways]
        suggested = ({min(each) for each in glance if len(each) == 1} for glance in glances)
        cells = next(filter(None, suggested), set())
        if not cells or cells - truth:
            return "fails"
        balls |= {min(cells)}
    return "solves"


@pytest.mark.parametrize(
    ("grade", "fates"), [("follow", ["solves"] * 2), ("count", ["fails", "solves"]), ("what-if", ["fails"] * 2)]
)
def test_a_puzzle_feels_like_its_grade(grade, fates):
    rng = random.Random(3)
    for puzzle in (compose(Setup(BLACK_BOX, 6, 6, 3), grade, rng) for _ in range(4)):
        assert [trusting(puzzle, with_pairs) for with_pairs in (False, True)] == fates


def test_where_no_puzzle_feels_right_it_is_called_what_it_is(monkeypatch):
    monkeypatch.setattr(composing, "MOST_TRIES", 5)
    puzzle = compose(Setup(BLACK_BOX, 4, 4, 1), "what-if", random.Random(1))
    assert puzzle.grade < Grade.HARD and trusting(puzzle, with_pairs=True) == "solves"


def test_when_the_budget_runs_out_a_player_gets_no_harder_grade_though_a_program_may(monkeypatch):
    monkeypatch.setattr(composing, "EFFORT", 400)

    def grades(no_harder):
        setup, rngs = Setup(BLACK_BOX, 6, 6, 7), map(random.Random, range(12))
        made = (finish(composing.compose_within_budget(setup, Grade.EASY, rng, no_harder=no_harder)) for rng in rngs)
        return {puzzle.grade for puzzle in made if puzzle}

    assert grades(no_harder=True) <= {Grade.EASY} and max(grades(no_harder=False)) > Grade.EASY


def test_a_puzzle_that_is_easy_in_another_order_is_not_dealt_as_medium():
    puzzle = parse_code("JEPJDJ30QXGRDQ9C20")
    assert grade_of(finish(finds_in(puzzle, puzzle.given_clues))) is Grade.MEDIUM
    assert not finish(is_typical(puzzle, puzzle.given_clues, Grade.MEDIUM))
