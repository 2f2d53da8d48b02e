"""Fresh puzzles for each lesson's idea."""

from random import Random

import pytest

from game.rules import Setup
from game.rules.grid import doorstep_of
from game.solver import explain, survey
from game.solver.puzzles.grades import finds_in, glances_with
from game.solver.puzzles.practice import Idea, compose_for
from game.work import finish
from tests.helpers.course import ENTRIES

GLANCES = ["simplest way", "serves both", "spoils nothing", "last ball", "routes"]
HARDEST = {"serves-both": 1, "spoil-nothing": 2, "last-ball": 3, "counting": 3, "routes": 4, "what-if": 4}


def techniques_in(puzzle):
    balls, empty = frozenset(), frozenset()
    while balls != puzzle.layout.balls:
        step = explain(puzzle.setup, puzzle.given_clues, balls, empty)
        balls, empty = balls | step.balls, empty | step.empty
        yield str(step.technique)


def check_that_it_needs(idea, puzzle):
    clues, balls = puzzle.given_clues, puzzle.layout.balls
    assert survey(puzzle.setup, clues).count == 1
    finds = finish(finds_in(puzzle, clues))
    assert max(GLANCES.index(each.glance.glance.value) for each in finds) == HARDEST.get(idea, 0)
    simplest = [each.cell for each in finish(glances_with(puzzle, clues, balls)) if each.glance.value == GLANCES[0]]
    assert (idea == "traps") != balls.issuperset(simplest)
    if idea in ("counting", "what-if"):
        assert idea.removesuffix("ing") in techniques_in(puzzle)
    if idea in ("doorsteps", "lamps"):
        assert any(each.cell in doorstep_of(each.glance.ports[0], 6, 6) for each in finds)


@pytest.mark.parametrize("name", [name for name in ENTRIES if name != "shot"])
def test_each_lessons_end_leads_to_fresh_puzzles_that_need_its_idea_and_leave_the_rung_alone(launch, name):
    rules, entry = ENTRIES[name]
    newton, puzzles = launch("--game", rules.name), set()
    newton.tap("Help", "Teach Me", entry["title"], "Overview", "The end", "Practise")
    for _ in range(2):
        puzzles.add(puzzle := newton.round.puzzle)
        check_that_it_needs(name.removeprefix("ricochet-"), puzzle)
        assert entry["tip"] in newton.words
        newton.tap(*puzzle.layout.balls, *{"Guess", "Check"} & {*newton.labels}, pause=0)
        assert "Practice sets no record." in newton.words and "rung" not in newton.words
        newton.tap(*["Another"] * (len(puzzles) == 1))
    assert len(puzzles) == 2 and not newton.player.records.games[rules.name].ladder.moves


def test_the_next_shot_is_practised_in_a_small_game(launch):
    newton = launch()
    newton.tap("Help", "Teach Me", "The next shot", "Overview", "The end", "Practise")
    assert newton.round.kind.may_fire and not newton.scene.way.sets_records


def test_a_lesson_that_a_hint_opened_leads_to_practice_and_the_game_waits(launch):
    newton = launch("--code", "2D8KK-QP9DB-2MX06-620")
    newton.tap((0, 0), (0, 0), (7, 7), "Assist", "Assist", "More", "Do It", "More", "Do It")
    game = newton.scene.sitting
    newton.tap("lesson", "Overview", "The end", "Practise")
    assert newton.round.setup.rows == 6 and game in newton.player.waiting("blackbox")


def test_the_code_of_a_practice_puzzle_whose_answer_was_seen_earns_no_rung(launch):
    newton = launch()
    newton.tap("Help", "Teach Me", "Routes", "Overview", "The end", "Practise", "Give Up", "Give Up")
    newton.shell.on_link(newton.round.puzzle.code)
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    assert "Still on rung 1. Played before" in newton.words


@pytest.mark.parametrize("name", ["doorsteps", "lamps", "traps", "serves-both", "spoil-nothing"])
def test_any_seed_gives_a_puzzle_that_needs_the_idea(name):
    rules, entry = ENTRIES[name]
    for seed in range(12):
        check_that_it_needs(name, finish(compose_for(Idea(**entry["practice"]), Setup(rules, 6, 6, 3), Random(seed))))
