import json

import pytest

import main
from game.rules.grid import cells_of
from game.rules.rays import marked_ports, unexplained
from game.saves.ray_prefs import LEARNED, OFFER_TUTORIAL
from game.solver import explain
from game.solver.reasoning.steps import Squares
from scenes.blackbox.course.exercise import Ask, Exercise
from tests.driver import port

LESSONS = {lesson["id"]: lesson for lesson in json.loads((main.ASSETS / "lessons.json").read_text())}
TECHNIQUES = {"doorsteps": "doorstep", "counting": "count", "what-if": "what-if"}


def sound_answers(exercise):
    if exercise.ask is Ask.SHOT:
        free = set(exercise.setup.ports) - marked_ports(exercise.clues).keys()
        layouts, fire = exercise.fitting(Squares()), exercise.setup.rules.fire
        return sorted((at for at in free if len({fire(each, at) for each in layouts}) == len(layouts)), key=str)
    unknown = sorted(set(cells_of(exercise.setup.rows, exercise.setup.cols)) - exercise.known.cells)
    return [cell for cell in unknown if not exercise.fitting(Squares(*reversed(exercise.claim(cell))))]


def lesson_on(exercise, at):
    """The one about this kind of marker."""
    seen = exercise.clues[at]
    if not (far := seen.exit):
        return "hits" if str(seen) == "hit" else "reflections"
    return "straight" if far.index == at.index and {far.side, at.side} in ({"T", "B"}, {"L", "R"}) else "turns"


def one_turn_guesses(exercise):
    """Squares where a lone ball would join a pair: a hunch finds those without the lesson's idea."""
    pairs = {at: seen for at, seen in exercise.clues.items() if lesson_on(exercise, at) == "turns"}
    layouts = {cell: exercise.art.layout([cell]) for cell in cells_of(6, 6)}
    return {cell for cell, lone in layouts.items() for at in pairs if exercise.setup.rules.fire(lone, at) == pairs[at]}


@pytest.fixture
def newton(launch):
    newton = launch()
    newton.prefs.set(OFFER_TUTORIAL, False)
    newton.tap("Help", "Lessons")
    return newton


@pytest.mark.parametrize("name", LESSONS)
def test_each_exercise_needs_its_lessons_idea(name):
    assert len(LESSONS[name]["exercises"]) >= 5
    for data in LESSONS[name]["exercises"]:
        exercise = Exercise(data)
        answers, clues = sound_answers(exercise), exercise.clues
        assert len(answers) >= exercise.wanted
        if name == "shot":
            assert 2 * len(answers) <= len(exercise.setup.ports) - len(marked_ports(clues))
            continue
        # The reasoner takes the lowest rung that gives anything.
        assert str(explain(exercise.setup, clues, *exercise.known).technique) == TECHNIQUES.get(name, "follow")
        if name in ("counting", "what-if") and exercise.ask is Ask.BALL:
            assert not set(answers) & one_turn_guesses(exercise)
        if name not in TECHNIQUES:
            others = " ".join(str(at) for at in clues if lesson_on(exercise, at) != name)
            assert not sound_answers(Exercise(data | {"shots": others}))


@pytest.mark.parametrize("name", [name for name in LESSONS if name != "shot"])
def test_every_square_is_accepted_or_answered_with_a_ray_that_refutes_it(name):
    for exercise in map(Exercise, LESSONS[name]["exercises"]):
        answers, rules = sound_answers(exercise), exercise.setup.rules
        for cell in set(cells_of(6, 6)) - exercise.known.cells:
            objection = exercise.objection_to(cell)
            assert (objection is None) == (cell in answers)
            if objection:
                layout = exercise.art.layout(objection.overlay.tried | exercise.known.balls)
                as_claimed = (cell in layout.balls) == (exercise.ask is Ask.BALL)
                assert objection.overlay.rays and not as_claimed and not unexplained(rules, layout, exercise.clues)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_taken_by_pen_with_every_hint_and_its_progress_is_kept(newton, launch, name):
    lesson = LESSONS[name]
    newton.tap(lesson["title"], *["Next"] * len(lesson["sheets"]))
    while newton.showing == "LessonScene":
        exercise = newton.scene.figure.exercise
        newton.tap("Assist")
        while taps := {"Back", "OK"} & set(newton.labels):
            newton.tap(*taps, pause=0.31)
        newton.tap(*sound_answers(exercise)[-exercise.wanted :])
        assert "Right." in newton.words
        newton.tap("Next")
    newton.power_off()
    assert launch().prefs[LEARNED] == {f"{name}/{number}" for number in range(1, 6)}


def test_a_wrong_answer_earns_nothing_and_a_lesson_goes_on_where_it_was_left(newton):
    newton.tap("Turns", "Overview", "1 of 5")
    exercise = newton.scene.figure.exercise
    (right,) = sound_answers(exercise)
    newton.tap(min(set(cells_of(6, 6)) - exercise.known.cells - {right}))
    assert "OK" in newton.labels and not newton.prefs[LEARNED]
    newton.tap(right, "Close", "Turns")
    assert "2 of 5" in newton.words


def test_a_shot_that_may_not_settle_it_is_shown_up(newton):
    newton.tap("The next shot", "Overview", "1 of 5")
    exercise = newton.scene.figure.exercise
    taken = {*sound_answers(exercise), *marked_ports(exercise.clues)}
    newton.tap(next(at for at in exercise.setup.ports if at not in taken))
    assert "ends the same way" in newton.words and not newton.prefs[LEARNED]


def test_a_hints_name_leads_to_its_lesson_and_back(launch):
    newton = launch("--code", "9EGH9Q7Q64")
    newton.tap(port("T1"), "Assist", "Assist")
    slide = newton.scene.coaching.coach.slide
    newton.tap("lesson")
    assert newton.scene.lesson.title == "Turns"
    newton.tap("Close")
    assert newton.scene.coaching.coach.slide == slide


def test_a_newcomer_can_leave_the_tutorial_for_any_lesson_or_come_back_later(launch):
    newton = launch()
    newton.tap("Teach Me", "Close", "Teach Me", "Lessons", "Counting")
    assert newton.scene.lesson.id == "counting"


@pytest.mark.parametrize(
    "away",
    [
        ["Close", "Teach Me"],
        ["Lessons", "A first game"],
        ["Extras", "Prefs", "Language", "Deutsch", "Done", "Teach Me"],
    ],
)
def test_the_first_game_goes_on_from_where_it_was_left(launch, away):
    newton = launch()
    newton.tap("Teach Me", port("T0"))
    newton.tap(*away[:-1])
    newton.wait(60)
    newton.tap(away[-1])
    assert (newton.showing, newton.scene.done, newton.round.shots) == ("Tutorial", 1, 1)
    assert "0:0" in newton.words


def test_help_leads_to_the_list_once_the_first_game_has_been_met(launch):
    newton = launch()
    newton.tap("Teach Me", "Close", "Help", "Lessons")
    assert newton.showing == "Course"
