"""The lessons' answers, and taking Teach Me's steps with the pen."""

import json

import main
from game.rules import BLACK_BOX, RICOCHET
from game.rules.grid import cells_of
from game.rules.rays import marked_ports
from game.solver.layouts.squares import Squares
from scenes.rays.course.exercise import Ask
from scenes.rays.course.routes_drill import RoutesDrill
from tests.driver import port

COURSES = {
    rules: json.loads((main.ASSETS / f"courses/{rules.name}.json").read_text()) for rules in (BLACK_BOX, RICOCHET)
}
ENTRIES = {entry["id"]: (rules, entry) for rules, course in COURSES.items() for entry in course if "exercises" in entry}


def sound_answers(exercise):
    if exercise.ask is Ask.DOORSTEP:
        return sorted(filter(exercise.is_right, cells_of(6, 6)))
    if exercise.ask is Ask.SHOT:
        free = set(exercise.setup.ports) - marked_ports(exercise.clues).keys()
        layouts, fire = exercise.fitting(Squares()), exercise.setup.rules.fire
        return sorted((at for at in free if len({fire(each, at) for each in layouts}) == len(layouts)), key=str)
    return sorted(exercise.certain.empty if exercise.ask is Ask.EMPTY else exercise.certain.balls)


def follow_the_prompts(newton):
    newton.tap(port("T0"))
    newton.drag(port("T0"), (2, 0))
    newton.tap(port("T3"), port("L1"), (2, 3))
    newton.hold(port("L1"))
    assert "To turn ticks off" in newton.words
    newton.tap(port("B5"), (5, 4))


def find_the_routes(newton):
    """With a pin and the pencil, the one that stands last."""
    suggestion, before = newton.scene.figure.exercise.suggestions[0], frozenset()
    newton.tap(suggestion.ports[0], "Pencil")
    for route in suggestion.routes:
        newton.tap(*before ^ route.balls)
        before = route.balls
    newton.tap("Keep")
    assert not {"Keep", "Hint"} & set(newton.labels)


def is_guided(newton):
    return newton.showing == "PlayScene" and bool(newton.scene.way.guide)


def take_the_step(newton):
    """Gives what its ending says, and goes on from there."""
    if is_first := is_guided(newton):
        follow_the_prompts(newton)
    while newton.showing == "LessonScene" and "Go On" not in newton.labels:
        if isinstance(newton.scene.figure, RoutesDrill):
            find_the_routes(newton)
        if "Hint" in newton.labels:
            exercise = newton.scene.figure.exercise
            newton.tap("Hint")
            newton.tap("OK" if "OK" in newton.labels else "Close", *sound_answers(exercise)[-exercise.wanted :])
            assert "Right." in newton.words
        newton.tap("Next")
    if newton.showing != "LessonScene":
        newton.tap(*newton.round.puzzle.layout.balls - newton.round.balls, *{"Guess", "Check"} & set(newton.labels))
    if is_first:
        newton.tap("Next")
        assert "Par is the number" in newton.words and "Review shows" in newton.words
    ending = newton.words.partition("Next: ")[2] or newton.words
    newton.tap(*{"Next", "Go On"} & set(newton.labels))
    return ending
