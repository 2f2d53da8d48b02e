"""Each exercise and each lesson's puzzle is held to the idea that it teaches."""

import re

import pytest

from game.rules import BLACK_BOX, RICOCHET
from game.rules.grid import cells_of
from game.rules.rays import marked_ports, unexplained
from game.solver import explain
from game.solver.glances.plain import Glance
from game.solver.layouts.squares import Squares
from game.work import finish
from scenes.rays.course.exercise import Ask, Exercise
from scenes.rays.hints.sentences import LESSONS, TECHNIQUES, teaching_words
from scenes.rays.hints.slides import Proof
from tests.driver import code_of
from tests.helpers.course import COURSES, ENTRIES, sound_answers, take_the_step

# By the end of each lesson that has proofs.
TAUGHT = {
    "counting": ["doorstep", "follow", "count"],
    "what-if": ["doorstep", "follow", "count", "what-if"],
}
GLANCE_OF = {LESSONS[glance]: glance for glance in Glance}
TAUGHT |= {f"ricochet-{name}": taught for name, taught in TAUGHT.items()}
GLANCE_OF |= {f"ricochet-{name}": glance for name, glance in GLANCE_OF.items()}


def exercises(name):
    rules, entry = ENTRIES[name]
    return [Exercise(rules, data) for data in entry["exercises"]]


@pytest.mark.parametrize("name", TAUGHT)
def test_why_bears_out_every_right_answer_with_only_what_has_been_taught(name):
    for exercise in exercises(name):
        assert len(sound_answers(exercise)) >= exercise.wanted
        assert str(explain(exercise.setup, exercise.clues, *exercise.known).technique) == TAUGHT[name][-1]
        proofs = [exercise.hint(Squares()), *(exercise.praise(cell).proof for cell in sound_answers(exercise))]
        for goal, work_out in proofs:
            stages = finish(work_out())
            assert stages[-1].settled.among(goal.cells) == goal.among(stages[-1].settled.cells) != Squares()
            assert all(stage.settled == exercise.certain.among(stage.settled.cells) for stage in stages)
            assert {stage.technique.value for stage in stages} <= set(TAUGHT[name])


@pytest.mark.parametrize("name", [*GLANCE_OF, "doorsteps", "ricochet-doorsteps", "lamps"])
def test_a_glances_exercise_needs_that_glance_which_names_a_certain_ball(name):
    for exercise in (each for each in exercises(name) if each.ask is not Ask.DOORSTEP):
        plainest = exercise.suggestions[0]
        assert plainest.glance is GLANCE_OF.get(name, plainest.glance)
        assert {*sound_answers(exercise)} == plainest.balls
        if exercise.ask is Ask.ROUTES:  # the player can find no solid ray that is not counted
            assert len(plainest.routes) > 1 and not plainest.left_out
        else:
            assert exercise.hint(Squares()).overlay.rings == plainest.balls
            assert not exercise.praise(plainest.cell).proof  # proofs come later


@pytest.mark.parametrize("name", TAUGHT)
def test_no_glance_answers_an_exercise_on_proofs(name):
    assert all(not {each.cell for each in drill.suggestions} & drill.certain.balls for drill in exercises(name))


def test_the_doorsteps_that_are_asked_for_are_six_squares_that_are_surely_empty():
    exercise = exercises("doorsteps")[0]
    answers = set(sound_answers(exercise))
    assert len(answers) == 6 and answers <= exercise.certain.empty
    assert answers == exercise.objection_to((0, 5)).overlay.cleared == exercise.praise(min(answers)).overlay.cleared


def test_of_a_traps_two_grey_balls_just_one_is_real_and_the_hint_shows_up_the_other():
    for exercise in exercises("traps"):
        (trap,), hint = exercise.question.overlay.tried - exercise.certain.balls, exercise.hint(Squares())
        assert len(exercise.question.overlay.tried) == 2 == len(exercise.certain.balls)
        assert not isinstance(hint, Proof) and hint.overlay.tried == {trap} and hint.overlay.wrong_rays


def test_at_most_half_the_shots_are_good_ones():
    for exercise in exercises("shot"):
        assert 0 < 2 * len(sound_answers(exercise)) <= len(exercise.setup.ports) - len(marked_ports(exercise.clues))


@pytest.mark.parametrize("name", sorted(ENTRIES.keys() - {"shot", "routes", "ricochet-routes"}))
def test_every_wrong_answer_is_met_with_a_ray_going_wrong_or_a_layout_that_does_without_it(name):
    for exercise in (each for each in exercises(name) if each.ask not in (Ask.DOORSTEP, Ask.ROUTES)):
        answers, rules = sound_answers(exercise), exercise.setup.rules
        for cell in set(cells_of(6, 6)) - exercise.known.cells:
            assert exercise.is_right(cell) == (cell in answers)
            if cell not in answers:
                overlay = exercise.objection_to(cell).overlay
                layout = exercise.art.setup.layout(overlay.tried | exercise.known.balls)
                misfits = unexplained(rules, layout, exercise.clues)
                if overlay.wrong_rays:
                    assert overlay.tried == {cell} and set(overlay.picked) & set(misfits)
                else:
                    assert not misfits and (cell in layout.balls) == (exercise.ask is Ask.EMPTY)


@pytest.mark.parametrize("rules", COURSES)
def test_every_name_that_a_hint_gives_opens_that_lesson_in_the_games_own_terms(launch, rules):
    newton = launch("--code", code_of(rules=rules))
    game, setup = newton.scene, newton.round.setup
    for idea, name in (teaching_words(game.style, setup).glances | TECHNIQUES).items():
        game.way.show_lesson(LESSONS[idea])
        assert name() in newton.words and newton.scene.figure.style is game.style
        take_the_step(newton) if rules is RICOCHET else newton.tap("Close")
        assert newton.scene is game
    assert rules is BLACK_BOX or not re.search(r"\b(balls?|markers?|hits?)\b", " ".join(newton.texts))


def test_the_lesson_on_routes_takes_a_pin_and_the_pencil_and_every_way_before_one_is_kept(launch):
    newton = launch()
    newton.tap("Help", "Teach Me", "Routes", "Next", "Next", (2, 2), "Assist")
    assert "is done" not in newton.words
    (port,), (first, second, survivor) = (each := newton.scene.figure.exercise.suggestions[0]).ports, each.routes
    assert "to pin it" in newton.words and not newton.scene.figure.marks.cells and "Pencil" not in newton.labels
    newton.tap(port, "Pencil", *survivor.balls)
    assert "1 of 3 Nothing rules this way out." in newton.words and "Keep" not in newton.labels
    newton.tap(*survivor.balls ^ first.balls)
    assert "2 of 3 No: the ray with the X" in newton.words
    newton.tap("Hint")
    assert {*newton.scene.figure.slide.overlay.picked} == second.balls
    for here, there in zip(sorted(first.balls), sorted(second.balls), strict=True):
        newton.drag(here, there)
    newton.tap(*second.balls ^ survivor.balls, "Keep")
    assert "Right." in newton.words and "1 of 3, done" in newton.words


def test_a_sheet_that_points_to_squares_shows_them():
    signs = {"outlined": "outlined", "framed": "cleared", "an A": "a", "dotted ball": "tried"}
    sheets = [sheet for _rules, entry in ENTRIES.values() for sheet in entry["sheets"]]
    assert all((words in sheet["text"]) == (key in sheet) for sheet in sheets for words, key in signs.items())


def test_a_ball_on_any_outlined_square_of_the_sheet_on_hits_explains_its_hit(launch):
    newton = launch()
    newton.tap("Help", "Teach Me", "One serves both")
    board = newton.scene.figure
    for square in board.overlay.picked:
        newton.tap(*board.marks.layout.balls & set(board.overlay.picked), square)
        assert "That ray hit a ball." in newton.words
    assert len(board.overlay.picked) == 5
