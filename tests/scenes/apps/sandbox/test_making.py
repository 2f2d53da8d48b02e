"""Making a puzzle in the Sandbox's Hide."""

import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, Setup, parse_code
from game.rules.grades import Grade
from game.rules.puzzle import fit_for
from game.rules.rays import clues_from, unexplained
from game.saves.ray_prefs import SANDBOX_LAYOUT
from game.solver import survey
from game.solver.deals.fair import deal_by_chance
from game.solver.puzzles.composing import compose_within_budget
from game.solver.puzzles.your_own import Flaw, appraise, without_spare_rays
from game.work import finish
from tests.driver import BALLS, port


def hide(launch, balls=BALLS, side=8):
    launch().prefs.set(SANDBOX_LAYOUT, Layout(side, side, frozenset(balls)))
    newton = launch("--game", "sandbox")
    newton.tap("Hide")
    return newton


def test_giving_the_rays_that_it_points_to_leads_to_a_code_like_any_other(launch):
    newton = hide(launch)
    newton.tap(port("T0"))
    while telling := newton.scene.board.overlay.suggested:
        board = newton.scene.board
        clues, rival = clues_from(BLACK_BOX, board.marks.layout, board.fired), Layout(8, 8, board.overlay.tried)
        assert rival != board.marks.layout and len(rival.balls) == 4 and not unexplained(BLACK_BOX, rival, clues)
        assert "Another layout fits" in newton.words and "Pass It On" not in newton.labels
        newton.tap(telling)
    given = len(newton.scene.board.fired)
    newton.tap("Just Enough")
    newton = launch()
    newton.tap("Hide", "Send", "Copy Code")
    puzzle = parse_code(newton.clipboard.text)
    assert "One answer, " in newton.words and len(puzzle.given) < given
    assert survey(puzzle.setup, puzzle.given_clues).count == 1
    newton.tap("Pass It On")
    assert newton.round.puzzle == puzzle and not newton.round.kind.may_fire


def test_a_tap_on_either_end_withholds_a_ray_and_a_moved_ball_reaches_the_sandbox(launch):
    newton = hide(launch)
    newton.tap(port("T0"), port("T2"), port("L5"))
    assert newton.scene.board.fired == [port("T2")]
    newton.tap(*BALLS)
    assert "from 1 to 16" in newton.words
    newton.tap((4, 4), "Close")
    assert newton.scene.board.marks.layout.balls == {(4, 4)}


@pytest.mark.parametrize(
    ("balls", "side", "words"),
    [
        (BALLS, 13, "pick a smaller size"),
        ([(row, row) for row in range(9)], 10, "Hide fewer"),
        ([(0, 0), (0, 2), (7, 2)], 8, "has a twin"),
    ],
)
def test_what_can_make_no_puzzle_is_told_with_the_mend(launch, balls, side, words):
    newton = hide(launch, balls, side)
    for target in ("Just Enough", port("T1")):
        newton.tap(target)
        assert words in newton.words and "Send" not in newton.labels


@pytest.mark.parametrize("grade", list(Grade))
def test_a_composed_puzzle_is_appraised_at_its_own_grade(grade):
    puzzle = finish(compose_within_budget(fit_for(Setup(BLACK_BOX, 6, 6, 3), grade), grade, random.Random(3)))
    assert finish(appraise(puzzle, puzzle.given)).puzzle == puzzle


@pytest.mark.parametrize("rules", [BLACK_BOX, RICOCHET])
def test_every_verdict_agrees_with_a_count_and_trimming_leaves_no_spare_ray(rules):
    rng, flaws = random.Random(26), set()
    for _ in range(60):
        game = deal_by_chance(Setup(rules, 6, 6, rng.randint(2, 5)), rng)
        clues = clues_from(rules, game.layout, rng.sample(game.setup.ports, rng.randint(4, 14)))
        appraisal = finish(appraise(game, frozenset(clues)))
        flaws.add(appraisal.flaw)
        assert (survey(game.setup, clues).count > 1) == (appraisal.flaw in (Flaw.RIVAL, Flaw.TWIN))
        if appraisal.puzzle and appraisal.puzzle.grade is Grade.EASY:
            given = finish(without_spare_rays(appraisal.puzzle)).given
            fewer = [finish(appraise(game, given - {each})).puzzle for each in given]
            assert all(not each or each.grade is not Grade.EASY for each in fewer)
    assert {None, Flaw.RIVAL} <= flaws


def test_undo_takes_back_rays_and_balls_in_turn_and_clear_too(launch):
    newton = hide(launch, BALLS[:3])
    newton.tap(BALLS[3], port("T0"), port("T2"), "Just Enough")
    board, trimmed = newton.scene.board, newton.scene.board.fired
    newton.tap("Undo")
    assert board.fired == [port("T0"), port("T2")] and len(board.marks.layout.balls) == 4
    newton.tap("Undo", "Undo", "Undo")
    assert not board.fired and len(board.marks.layout.balls) == 3
    newton.key(*["ctrl+y"] * 4)
    newton.tap("Close", "Clear", "Undo", "Hide")
    assert newton.scene.board.fired == trimmed
    newton.tap("Close", "Clear", (4, 4), "Hide")
    assert not newton.scene.board.fired


def test_a_friend_is_asked_before_the_answer_is_printed(launch):
    newton = hide(launch)
    newton.tap("Pass It On", "Send", "Print Puzzle")
    assert "The answer is printed too" in newton.words and not newton.tray.files


def test_puzzles_leads_to_the_sandbox_under_its_own_rules(launch):
    newton = launch("--game", "ricochet")
    newton.tap("Puzzles", "Make Your Own", "Hide", "Just Enough")
    assert newton.scene.puzzle.setup.rules == RICOCHET and "One answer" in newton.words


@pytest.mark.parametrize("chosen", ["T0", "L5", "T1"])
def test_just_enough_builds_on_a_ray_that_was_chosen(launch, chosen):
    newton = hide(launch)
    newton.tap(port(chosen), "Just Enough")
    assert port(chosen) in newton.scene.puzzle.given


def test_one_answer_that_is_harder_than_hard_is_told_with_the_mend(launch):
    newton = hide(launch, [(0, 2), (1, 4), (2, 5), (5, 2), (5, 5)], side=6)
    newton.tap(*map(port, ["B2", "B4", "B5", "L1", "L2", "R1", "R2", "T3", "T4"]))
    assert "more than our steps" in newton.words and "Give another ray" in newton.words and not newton.scene.puzzle


@pytest.mark.parametrize("rules", ["Black Box", "Ricochet"])
def test_a_puzzle_that_is_passed_on_waits_though_the_friend_has_made_no_mark(launch, rules):
    newton = launch("--game", "sandbox")
    newton.tap("Rules", rules, (6, 1), "Hide", "Just Enough")
    puzzle = newton.scene.puzzle
    newton.tap("Pass It On", "Close")
    assert "A friend's game" in newton.words
    (newton := launch()).tap("Back to Your Game")
    assert newton.round.puzzle == puzzle


def test_undo_brings_back_what_a_smaller_sandbox_cut_off(launch):
    newton = launch("--game", "sandbox")
    newton.tap((7, 7))
    whole = newton.scene.board.marks.layout
    newton.tap("Size", "Rows", "4", "Columns", "5", "Undo", "Close", "Rules", "Ricochet", "Hide", "Close")
    assert newton.scene.board.marks.layout.balls == {(2, 2)}
    newton.tap("Undo", "Undo")
    assert newton.scene.board.marks.layout == whole == launch().scene.board.marks.layout
    newton.tap("Size", "Rows", "4", "Rows", "9", "Close")
    assert newton.scene.board.marks.layout.balls == whole.balls
