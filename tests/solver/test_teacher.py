import random

import pytest

from game.rules.grid import cells_of
from game.rules.rays import all_clues
from game.solver import survey, teacher
from game.solver.reasoning.steps import Squares
from game.solver.teacher import Teacher
from game.solver.work import finish
from tests.boards import any_puzzle, brute_force, some_clues


@pytest.mark.parametrize("survey_steps", [teacher._SURVEY_STEPS, 1])
def test_a_mark_is_called_wrong_just_when_no_layout_agrees_and_sound_only_when_all_do(monkeypatch, survey_steps):
    monkeypatch.setattr(teacher, "_SURVEY_STEPS", survey_steps)
    rng, verdicts = random.Random(1), set()
    for puzzle in (any_puzzle(rng, largest=7, balls=4) for _ in range(40)):
        setup, clues = puzzle.setup, some_clues(puzzle, rng, rng.randint(1, 9))
        found, (ball, *empty) = survey(setup, clues), rng.sample(cells_of(setup.rows, setup.cols), 4)
        marked = Squares(frozenset({ball}), frozenset(empty))
        sound, wrong = finish(finish(Teacher.of(setup, clues)).appraise(marked))
        agreeing = {cell: found.count - found.balls_at[cell] for cell in empty} | {ball: found.balls_at[ball]}
        assert all(agreeing[cell] == found.count for cell in sound.cells)
        assert agreeing[wrong] == 0 if wrong else all(agreeing.values())
        verdicts.add(bool(wrong))
    assert verdicts == {True, False}


def test_the_way_to_a_ball_has_only_steps_that_it_rests_on():
    rng = random.Random(2)
    for puzzle in (any_puzzle(rng, largest=8, balls=5) for _ in range(30)):
        taught = finish(Teacher.of(puzzle.setup, all_clues(puzzle.setup.rules, puzzle.layout)))
        hints = finish(taught.way_to_a_ball(Squares()))
        for place, hint in enumerate(hints):
            used_later = {cell for later in hints[place + 1 :] for step in later.steps for cell in step.uses}
            assert hint.steps[0].uses <= hint.known.cells
            assert hint.settled.balls if hint is hints[-1] else hint.settled.cells & used_later


def test_every_certain_mark_counts_as_sound_however_hard_it_is():
    rng = random.Random(3)
    for puzzle in (any_puzzle(rng, largest=6, balls=6) for _ in range(120)):
        setup, clues = puzzle.setup, some_clues(puzzle, rng, rng.randint(2, 9))
        found = survey(setup, clues)
        certain = Squares(
            *(frozenset(cell for cell, layouts in found.balls_at.items() if layouts == n) for n in (found.count, 0))
        )
        assert finish(finish(Teacher.of(setup, clues)).appraise(certain)) == (certain, None)


def test_marks_clash_just_when_no_layout_agrees_with_them_all():
    rng, verdicts = random.Random(4), set()
    for puzzle in (any_puzzle(rng, largest=5, balls=2) for _ in range(80)):
        setup, clues = puzzle.setup, some_clues(puzzle, rng, rng.randint(0, 3))
        cells = rng.sample(cells_of(setup.rows, setup.cols), rng.randint(3, 16))
        balls = rng.randint(0, 3)
        marked = Squares(frozenset(cells[:balls]), frozenset(cells[balls:]))
        fits = any(marked.balls <= each.balls and not marked.empty & each.balls for each in brute_force(setup, clues))
        assert (finish(finish(Teacher.of(setup, clues)).clash_among(marked)) is None) == fits
        verdicts.add(fits)
    assert verdicts == {True, False}
