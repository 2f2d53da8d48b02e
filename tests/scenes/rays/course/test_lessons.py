"""Each exercise and each lesson's puzzle is held to the idea that it teaches."""

import pytest

from game.rules import BLACK_BOX, parse_code
from game.rules.grid import cells_of
from game.rules.rays import marked_ports, unexplained
from game.solver import explain, survey
from game.solver.glances.plain import Glance
from game.solver.layouts.squares import Squares
from game.solver.puzzles.grades import finds_in
from game.work import finish
from scenes.rays.course.exercise import Ask, Exercise
from scenes.rays.hints.sentences import GLANCES, LESSONS, TECHNIQUES
from scenes.rays.hints.slides import Proof
from tests.helpers.course import COURSES, ENTRIES, sound_answers

# By the end of each lesson that has proofs.
TAUGHT = {
    "counting": ["doorstep", "follow", "count"],
    "what-if": ["doorstep", "follow", "count", "what-if"],
}
GLANCE_OF = {LESSONS[glance]: glance for glance in Glance}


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


@pytest.mark.parametrize("name", [*GLANCE_OF, "doorsteps", "lamps"])
def test_a_glances_exercise_needs_that_glance_which_names_a_certain_ball(name):
    for exercise in (each for each in exercises(name) if name != "doorsteps" or each.ask is Ask.GLANCE):
        plainest = exercise.suggestions[0]
        assert plainest.glance is GLANCE_OF.get(name, plainest.glance)
        named = {plainest.cell, *plainest.partners}
        assert {*sound_answers(exercise)} == named == exercise.hint(Squares()).overlay.rings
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


@pytest.mark.parametrize("name", sorted(ENTRIES.keys() - {"shot"}))
def test_every_wrong_answer_is_met_with_a_ray_going_wrong_or_a_layout_that_does_without_it(name):
    for exercise in (each for each in exercises(name) if each.ask is not Ask.DOORSTEP):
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


def techniques_in(puzzle):
    balls, empty = frozenset(), frozenset()
    while balls != puzzle.layout.balls:
        step = explain(puzzle.setup, puzzle.given_clues, balls, empty)
        balls, empty = balls | step.balls, empty | step.empty
        yield str(step.technique)


@pytest.mark.parametrize("name", [name for name, (_rules, entry) in ENTRIES.items() if "puzzles" in entry])
def test_a_lessons_puzzles_have_one_answer_and_take_its_idea_but_no_later_one(name):
    # How many of the glances each takes; 0 where trusting them fails.
    needed = {"doorsteps": [1], "simplest-way": [1], "serves-both": [2], "spoil-nothing": [3], "traps": [0]}
    needed |= {"counting": [2, 3], "what-if": [0], "lamps": [1, 2]}
    for puzzle in map(parse_code, ENTRIES[name][1]["puzzles"]):
        clues, used = puzzle.given_clues, {*techniques_in(puzzle)}
        finds = finish(finds_in(puzzle, clues, only_plain_glances=True))
        is_plain = all(each.glance and not each.traps for each in finds)
        enough = max(list(Glance).index(each.glance) + 1 for each in finds) if is_plain else 0
        assert survey(puzzle.setup, clues).count == 1 and enough in needed[name]
        hardest = max(used, key=TAUGHT["what-if"].index)
        assert hardest == puzzle.grade.value
        assert hardest in {"counting": ["count"], "what-if": ["what-if"]}.get(name, ["follow", "count"])


def test_every_name_that_a_hint_gives_is_the_title_of_its_lesson_or_sheet():
    pages = (page for entry in COURSES[BLACK_BOX] for page in (entry, *entry.get("sheets", ())))
    titles = {page["id"]: page["title"] for page in pages if "id" in page}
    assert all(titles[LESSONS[idea]] == name() for idea, name in (GLANCES | TECHNIQUES).items())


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
