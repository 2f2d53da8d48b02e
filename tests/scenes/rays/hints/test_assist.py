import random

import pytest

from game.newton.drawing.glass import BOARD, PANEL
from game.rules import RICOCHET
from game.rules.grid import Layout, cells_of
from game.rules.rays import trace
from game.saves.codec import Finish
from game.solver import best_shot, survey
from game.solver.assist import hints
from game.solver.reasoning.reasoner import Reasoner
from tests.driver import BALLS, LANGUAGES, code_of, port
from tests.helpers.assist import ask_for, follow_assist, overlay_of
from tests.helpers.boards import any_puzzle

TWINS, RANGED = code_of([(0, 0), (0, 2), (7, 2)]), "w8h8m3M6:58d74b7e664a71ddbf4e8ed5"
EASY, MEDIUM = "2D8KK-QP9DB-2MX06-620", "AT6JN-S0Y0G-0PCY3-BF0"


@pytest.mark.parametrize("balls", range(2, 9))
def test_following_assist_alone_wins(launch, balls):
    newton = launch(seed=balls)
    newton.tap(str(balls), "New Game")
    follow_assist(newton)
    ending = newton.scene.sitting.saved.ending
    assert ending.finish is Finish.WIN and ending.turns <= ending.par
    assert "Assisted" in newton.words and not newton.leaders


@pytest.mark.parametrize("code", [TWINS, code_of([*BALLS, (9, 9)], 10, 10, RICOCHET), RANGED, EASY, MEDIUM])
def test_assist_also_wins_with_twins_in_ricochet_with_a_range_and_in_puzzles(launch, code):
    newton = launch("--code", code)
    follow_assist(newton)
    assert newton.scene.sitting.saved.ending.finish is Finish.WIN


def test_a_hint_is_where_to_look_then_one_picture_and_do_it_places_one_ball(newton):
    newton.tap(port("T1"))
    grid = newton.scene.board.geometry.grid.inflate(-6, -6)
    plain = newton.pixels(grid)
    newton.tap("Assist", "Assist")
    assert "The simplest way" in newton.words and newton.pixels(grid) == plain
    assert set(overlay_of(newton).picked) == {port("T1"), port("L0")}
    newton.tap("Down")
    picture = newton.pixels(BOARD)
    newton.tap("Up", "More")
    assert newton.pixels(BOARD) == picture and overlay_of(newton).rings == {(1, 2)} and not newton.round.balls
    newton.tap("Do It")
    assert newton.round.balls == {(1, 2)} and not newton.round.marks.notes
    assert "Fire from the ? square." in newton.words
    newton.tap("Undo")
    assert not newton.round.balls


def test_the_last_ball_of_a_medium_puzzle_takes_two_taps(launch):
    newton = launch("--code", MEDIUM)
    newton.tap((4, 6), (3, 5), (4, 4))
    newton.key("a", "a", "m")
    assert overlay_of(newton).cleared == {(4, 0)} and "spoil another ray" in newton.words
    newton.tap((4, 0))
    assert "The ray would come back." in newton.words and (4, 0) not in newton.round.balls
    newton.tap((4, 0))
    assert "A ball goes on the ring." in newton.words
    newton.key("i")
    assert newton.round.balls == newton.round.puzzle.layout.balls


def test_a_ring_a_grey_ball_and_a_players_ball_all_look_different(newton):
    def inside(cell):
        return newton.pixels(newton.square(cell).inflate(-4, -4))

    newton.tap(port("T1"), (5, 5), "Assist", "Assist", "More")
    looks = {inside((5, 5)), inside((1, 2)), inside((6, 6))}
    newton.tap("Why?", (0, 2))
    assert len(looks | {inside((0, 2))}) == 4


def test_why_is_a_picture_a_step_and_a_tap_there_only_asks(newton):
    newton.tap(port("T1"), "Assist", "Assist", "More")
    hint = newton.pixels(BOARD.union(PANEL))
    newton.tap("Why?")
    step = newton.pixels(BOARD)
    assert "1 of 2" in newton.words and "Doorsteps" in newton.words
    newton.tap((0, 1))
    assert "The ray would hit a ball." in newton.words and newton.pixels(BOARD) != step
    newton.tap((5, 5))
    assert newton.pixels(BOARD) == step
    newton.tap("Next page", (1, 2))
    assert "2 of 2" in newton.words and "What if this square were empty?" in newton.words
    newton.tap("Previous page", "Close")
    assert newton.pixels(BOARD.union(PANEL)) == hint and not newton.round.balls
    newton.key("w", "m", "i")
    assert newton.round.balls == {(1, 2)}


def test_a_proof_is_worked_out_only_for_why(newton, monkeypatch):
    asked, next_step = [], Reasoner.next_step
    monkeypatch.setattr(Reasoner, "next_step", lambda *values, **more: asked.append(1) or next_step(*values, **more))
    newton.tap(port("T1"), "Assist", "Assist", "More")
    assert not asked
    newton.tap("Why?")
    assert asked


def test_a_wrong_ball_stays_in_view_beside_the_marker_that_it_spoils_and_do_it_only_lifts_it(newton):
    newton.tap(port("T1"), port("R6"), (0, 2), (4, 4))
    ball = newton.pixels(newton.square((0, 2)).inflate(-6, -6))
    newton.tap("Assist", "Assist")
    assert "One of your balls is wrong." in newton.words and not overlay_of(newton).picked
    newton.tap("More")
    assert set(overlay_of(newton).picked) == {(0, 2), port("T1"), port("L0")}
    assert newton.pixels(newton.square((0, 2)).inflate(-6, -6)) == ball
    newton.tap("Do It")
    assert newton.round.balls == {(4, 4)} and not newton.round.marks.notes


def test_a_wrong_ball_is_on_every_page_of_its_proof(launch):
    newton = launch("--code", MEDIUM)
    newton.tap((3, 3))
    newton.key("a", "a", "m", "w")
    for _ in newton.scene.stages:
        overlay = newton.scene.slide.overlay
        assert (3, 3) in overlay.tried | overlay.cleared
        newton.key("m")
    assert (3, 3) in overlay.cleared


def test_marks_that_are_wrong_only_together_are_not_blamed_and_the_newest_goes(newton):
    newton.tap(port("T2"))
    for col in (1, 3):
        newton.drag((0, col), (7, col))
    newton.drag((0, 2), (6, 2))
    newton.tap("Assist", "Assist")
    assert "Fire from" in newton.words
    newton.hold((7, 2))
    newton.hold((7, 7))
    assert "can't all be right" in newton.words
    newton.tap("More")
    assert (7, 7) not in overlay_of(newton).picked
    notes = newton.round.marks.notes
    newton.tap("Do It")
    assert notes.keys() - newton.round.marks.notes.keys() == {(7, 2)}


def test_of_too_many_blocks_the_newest_that_is_not_certain_goes(launch):
    newton = launch("--code", code_of(BALLS[:2], rules=RICOCHET))
    newton.tap(port("T1"), (5, 5), (6, 6), (1, 2), "Assist", "Assist")
    assert "can't all be right" in newton.words
    newton.tap("More", "Do It")
    assert newton.round.balls == {(5, 5), (1, 2)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_redo_has_a_button_while_assist_has_the_panel(launch, language):
    newton = launch("--language", language, "--code", code_of())
    newton.tap(port("T1"), "Assist", "Assist", "More", "Do It", "Undo", "Redo")
    assert newton.round.balls == {(1, 2)} and "Give Up" in newton.labels


def test_other_help_leads_back_to_a_hint(newton):
    newton.tap(*newton.round.setup.ports, pause=0)
    newton.tap("Assist", "Assist")
    ask_for(newton, "Where to fire")
    newton.tap("Hint")
    assert "The simplest way" in newton.words


def test_a_puzzle_offers_no_shot(launch):
    newton = launch("--code", EASY)
    newton.tap("Assist", "Assist", "Other")
    assert "A hint" in newton.labels and "Where to fire" not in newton.labels


def test_an_empty_note_on_a_certain_ball_is_shown_up_and_rubbed_out(newton):
    newton.tap(port("T1"))
    newton.hold((1, 2))
    newton.tap("Assist", "Assist")
    assert "isn't empty" in newton.words
    newton.tap("More")
    assert overlay_of(newton).wrong_rays and (1, 2) in overlay_of(newton).marks.notes
    newton.tap("Do It")
    assert not newton.round.balls and not newton.round.marks.notes


def test_a_half_finished_layout_is_no_mistake(newton):
    newton.tap(port("T2"), (7, 7), (7, 6), (6, 7), "Assist", "Assist")
    assert "Fire from" in newton.words
    newton.tap((6, 6))
    assert "can't all be right" in newton.words


def test_an_unsure_ball_leaves_a_picture_only_if_it_lies_by_the_ray(newton):
    newton.tap(port("T0"), (6, 6), (7, 1), (2, 2), "Assist", "Assist", "More")
    assert overlay_of(newton).rings == {(6, 1)} and overlay_of(newton).marks.layout.balls == newton.round.balls
    newton.tap((7, 1), (6, 6), port("L6"), port("B5"), "More")
    assert all(
        ball not in ray.path for ray in overlay_of(newton).rays for ball in overlay_of(newton).marks.layout.balls
    )


def test_with_no_certain_ball_it_goes_straight_to_where_to_fire_and_draws_what_that_tests(newton):
    newton.tap(port("T3"), port("L4"), port("R2"), "Assist", "Assist")
    while "Fire from" not in newton.words:
        newton.tap("More", "Do It")
    suggested = overlay_of(newton).suggested
    assert suggested == best_shot(newton.round.setup, newton.round.clues)
    while not (newton.tap("More") or overlay_of(newton).tried):
        newton.tap("Do It")
    overlay = overlay_of(newton)
    assert overlay.rays == (trace(Layout(8, 8, newton.round.balls | overlay.tried), overlay.suggested),)
    assert overlay.rays != (trace(newton.round.placed, overlay.suggested),) and not overlay.rings
    newton.tap("Do It")
    assert newton.round.fired[-1] == overlay.suggested


def without_glances(monkeypatch):
    def nothing(*_):
        yield
        return []

    monkeypatch.setattr(hints, "plainest_first", lambda *_: [])
    monkeypatch.setattr(hints, "glance_at_crux", nothing)


def test_a_ball_that_no_glance_names_gets_the_last_step_of_its_proof(newton, monkeypatch):
    without_glances(monkeypatch)
    newton.tap(port("T1"), "Assist", "Assist")
    assert "Follow a ray" in newton.words
    newton.tap("More")
    assert overlay_of(newton).rings == {(1, 2)} and overlay_of(newton).cleared and "Why?" in newton.labels
    newton.tap(min(overlay_of(newton).cleared))
    assert "That square is empty." in newton.words
    newton.tap("Do It")
    assert newton.round.balls == {(1, 2)} and not newton.round.marks.notes


def test_a_ball_that_no_step_reaches_is_said_to_be_certain_by_search(newton, monkeypatch):
    def no_step(*_, **__):
        yield

    monkeypatch.setattr(Reasoner, "next_step", no_step)
    newton.tap(port("T1"), "Assist", "Assist", "More", "Why?")
    assert "Only a search shows this." in newton.words
    without_glances(monkeypatch)
    newton.tap("Close", (7, 7))
    assert "By search" in newton.words
    newton.tap("More")
    assert "Why?" not in newton.labels
    newton.tap("Do It")
    assert newton.round.balls == {(1, 2), (7, 7)}


def test_twins_are_called_twins(launch):
    newton = launch("--code", TWINS)
    newton.tap(*newton.round.setup.ports, (0, 2), (7, 2), "Assist", "Assist", pause=0.01)
    assert "Twins fit" in newton.words
    newton.tap("More", "Do It")
    assert "Twins fit" in newton.words and "Tap Guess to finish." in newton.words and len(newton.round.balls) == 3


def test_could_another_layout_fit_gets_a_yes_or_a_no(newton):
    newton.tap(port("T1"), *BALLS, "Assist", "Assist")
    ask_for(newton, "Could another layout fit?")
    assert "Yes." in newton.words
    newton.tap("More")
    assert len(overlay_of(newton).tried - set(BALLS)) >= 1
    newton.tap(*newton.round.setup.ports, pause=0.01)
    assert "No." in newton.words and "It is yours." in newton.words


def test_the_shades_warn_before_they_show_the_whole_answer(newton):
    newton.tap(port("T2"), port("T1"), "Assist", "Assist")
    ask_for(newton, "Shades of chance")
    assert "29,260 layouts fit." in newton.words
    newton.tap(*newton.round.setup.ports, pause=0.01)
    assert "whole answer" in newton.words and not overlay_of(newton).chances
    newton.tap("More")
    assert "1 layout fits." in newton.words


def test_assist_reopens_where_it_was_left(newton):
    newton.tap(port("T1"), "Assist", "Assist", "More")
    left = newton.pixels(BOARD.union(PANEL))
    newton.tap("Close", "Assist")
    assert newton.pixels(BOARD.union(PANEL)) == left


@pytest.mark.parametrize("seed", range(6))
def test_on_any_board_assist_never_marks_a_square_wrongly(launch, seed):
    rng = random.Random(seed)
    puzzle = any_puzzle(rng, largest=7, balls=5)
    newton, cells = launch("--code", puzzle.code), cells_of(puzzle.setup.rows, puzzle.setup.cols)
    newton.tap(*rng.sample(puzzle.setup.ports, 9), *rng.sample(cells, puzzle.setup.balls), pause=0)
    follow_assist(newton)
    assert newton.scene.sitting.saved.ending.finish is Finish.WIN


def test_assist_reasons_from_the_markers_alone(launch):
    seen = set()
    for hidden in (BALLS, [(1, 2), (4, 6), (5, 5), (7, 7)]):
        newton, frames = launch("--code", code_of(hidden)), []
        newton.tap(port("T2"), port("T1"), "Assist")
        for _ in range(4):
            newton.tap("Assist")
            frames.append(newton.pixels())
        seen.add(tuple(frames))
    assert len(seen) == 1


def test_review_says_when_the_answer_was_certain_and_which_shot_had_a_better_one(newton):
    shots = [port(name) for name in ("T0", "T1", "T2", "B4", "T7", "L3", "R6", "B3", "T5")]
    newton.tap(*shots)
    setup, clues = newton.round.setup, newton.round.clues
    newton.tap(*BALLS, "Guess", "Review")
    studied = newton.scene.review
    exact = [survey(setup, dict(list(clues.items())[:count])).count for count in range(len(shots) + 1)]
    assert studied.certain_after == exact.index(1) and "Par 6" in newton.words
    assert f"Certain after shot {exact.index(1)} of 9." in newton.words and studied.better[5].left.count == exact[5]
    assert studied.better[5].port == best_shot(setup, dict(list(clues.items())[:4]))


def test_assist_warns_before_it_costs_the_record(newton):
    newton.tap("Assist")
    assert "sets no record" in newton.words
    newton.tap("Close")
    assert not newton.scene.sitting.saved.assisted
    newton.key("a", "a")
    assert newton.scene.sitting.saved.assisted and newton.scene.assist_card.assist.step == 1
