import random

import pytest

from game.newton.drawing.regions import BOARD, PANEL
from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grid import Layout, cells_of
from game.rules.rays import unexplained
from game.saves.codec import Finish
from game.saves.ray_prefs import RICOCHET_SETUP
from game.solver import best_shot, coach, review, survey
from game.solver.dealing import deal_by_chance
from game.solver.reasoning.reasoner import Reasoner
from tests.boards import any_puzzle
from tests.driver import BALLS, LANGUAGES, code_of, port


def assist_of(newton):
    return newton.scene.coaching.coach


def ask_for(newton, topic, pause=0.5):
    newton.tap("Other help", topic, pause=pause)


def to_the_last_picture(newton):
    while newton.in_this_language("More") in newton.labels:
        newton.tap("More", pause=0.01)
    newton.wait(0.3)  # or Do It would take the next tap for half of a double one


def follow_assist(newton):
    """Taps only More and Do It, until they are gone."""
    newton.tap("Assist", "Assist")
    while taps := {"More", "Do It"} & set(newton.labels):
        newton.tap(*taps, pause=0.31 if "Do It" in taps else 0.01)
    newton.tap(newton.scene.style.words.guess())


@pytest.mark.parametrize("balls", range(2, 9))
def test_following_assist_alone_wins(launch, balls):
    newton = launch(seed=balls)
    newton.tap(str(balls), "New Game")
    follow_assist(newton)
    ending = newton.scene.match.saved.ending
    assert ending.finish is Finish.WIN and ending.turns <= ending.par
    assert "Assisted" in newton.words and not newton.leaders


@pytest.mark.parametrize("code", [code_of([(0, 0), (0, 2), (7, 2)]), code_of([*BALLS, (9, 9)], 10, 10, RICOCHET)])
def test_assist_also_wins_with_twins_and_in_ricochet(launch, code):
    newton = launch("--code", code)
    follow_assist(newton)
    assert newton.scene.match.saved.ending.finish is Finish.WIN


def test_each_tap_gives_away_one_step_more_and_do_it_can_be_undone(newton):
    newton.tap(port("T1"), "Assist", "Assist")
    grid = newton.scene.area.geometry.grid.inflate(-6, -6)
    plain = newton.pixels(grid)
    assert "Nothing is wrong" in newton.words
    newton.tap("More")
    assert "Check the doorsteps" in newton.words and newton.pixels(grid) == plain
    assert set(assist_of(newton).frame.hints.boxed) == {port("T1"), port("L0")}
    newton.tap("Down")
    reason = newton.pixels(BOARD)
    newton.tap("Up", "Down")
    assert newton.pixels(BOARD) == reason and not newton.round.marks.notes
    to_the_last_picture(newton)
    newton.tap("Do It")
    assert newton.round.marks.notes.keys() == {(0, 0), (0, 1), (0, 2), (1, 0)}
    assert "Follow a ray" in newton.words
    newton.tap("Undo")
    assert not newton.round.marks.notes


def test_a_trial_ball_looks_like_no_mark_of_the_players(newton):
    newton.tap(port("T1"), (5, 5))
    inside = lambda cell: newton.pixels(newton.square(cell).inflate(-4, -4))  # noqa: E731
    own = {inside((5, 5)), inside((0, 1))}
    newton.tap("Assist", "Assist", "More", "More")
    assert (0, 1) in assist_of(newton).frame.hints.sketch.trial_balls and inside((0, 1)) not in own


def test_a_ball_that_the_markers_rule_out_is_shown_up_and_lifted(newton):
    newton.tap(port("T1"), (0, 2), (5, 5), "Assist", "Assist")
    assert "can't be there" in newton.words and assist_of(newton).frame.hints.boxed == ((0, 2),)
    to_the_last_picture(newton)
    dots = assist_of(newton).frame.hints.sketch.dots
    assert "lifts your wrong ball" in newton.words
    newton.tap("Do It")
    assert newton.round.balls == {(5, 5)} and dots == newton.round.marks.notes.keys()


def test_marks_that_are_each_possible_but_not_together_are_shown_up(newton):
    newton.tap(port("T2"))
    for col in (1, 2):
        newton.drag((0, col), (7, col))
    newton.tap("Assist", "Assist")
    assert "Nothing is wrong" in newton.words
    newton.drag((0, 3), (7, 3))
    assert "can't all be right" in newton.words and assist_of(newton).frame.hints.boxed == (port("T2"),)


@pytest.mark.parametrize("language", LANGUAGES)
def test_redo_has_a_button_while_assist_has_the_panel(launch, language):
    newton = launch("--language", language, "--code", code_of())
    newton.tap(port("T1"), "Assist", "Assist")
    to_the_last_picture(newton)
    newton.tap("Do It")
    marks = newton.round.marks
    newton.tap("Undo", "Redo")
    assert marks.notes and newton.round.marks == marks and newton.in_this_language("Give Up") in newton.labels


def test_other_help_leads_back_to_a_hint(newton):
    newton.tap(*newton.round.setup.ports, "Assist", "Assist", pause=0)
    ask_for(newton, "Where to fire")
    newton.tap("Hint", "More")
    assert "Check the doorsteps" in newton.words


def test_an_empty_note_on_a_certain_ball_is_shown_up(newton):
    newton.tap(port("T1"))
    newton.hold((1, 2))
    newton.tap("Assist", "Assist")
    assert "isn't empty" in newton.words
    to_the_last_picture(newton)
    newton.tap("Do It")
    assert newton.round.balls == {(1, 2)}


def test_only_a_full_set_of_balls_can_contradict_a_marker(newton):
    newton.tap(port("T2"), (7, 7), (7, 6), (6, 7), "Assist", "Assist")
    assert "Nothing is wrong" in newton.words
    newton.tap((6, 6))
    assert "don't fit this marker" in newton.words and "But it was a hit." in newton.words


def test_a_certain_ball_takes_the_place_of_the_unsure_one_that_explains_least(newton):
    newton.tap(port("T1"), port("R3"), port("B4"), port("B1"), *BALLS[1:], (7, 7), "Assist", "Assist")
    while (1, 2) not in newton.round.balls:
        to_the_last_picture(newton)
        hints = assist_of(newton).frame.hints
        newton.tap("Do It")
    assert newton.round.balls == set(BALLS)
    assert (7, 7) in hints.boxed and (7, 7) in hints.marks.layout.balls


def test_a_hint_never_offers_what_is_marked_already(newton):
    newton.tap(port("T1"))
    for cell in [(0, 0), (0, 1), (0, 2), (1, 0)]:
        newton.hold(cell)
    newton.tap("Assist", "Assist", "More")
    assert "Follow a ray" in newton.words


def test_with_no_step_to_take_it_says_where_to_fire_and_shows_why(newton):
    newton.tap(port("T2"), port("B4"), "Assist", "Assist", "More")
    setup, clues, ends = newton.round.setup, newton.round.clues, set()
    suggested = assist_of(newton).frame.hints.suggested
    assert suggested == best_shot(setup, clues) and "layouts fit" in newton.words
    for _ in range(2):
        newton.tap("More")
        example = Layout(8, 8, assist_of(newton).frame.hints.sketch.trial_balls)
        assert not unexplained(BLACK_BOX, example, clues)
        ends.add(BLACK_BOX.fire(example, suggested))
    newton.tap("Do It")
    assert len(ends) == 2 and newton.round.fired[-1] == suggested


def test_a_ball_that_no_step_reaches_is_said_to_be_certain_by_search(newton, monkeypatch):
    def no_step(*_, **__):
        yield

    monkeypatch.setattr(Reasoner, "next_step", no_step)
    newton.tap(port("T1"), "Assist", "Assist", "More")
    assert "only by search" in newton.words
    newton.tap("More", "Do It")
    assert newton.round.balls == {(1, 2)}


def test_could_another_layout_fit_gets_a_yes_or_a_no(newton):
    newton.tap(port("T1"), *BALLS, "Assist", "Assist")
    ask_for(newton, "Could another layout fit?")
    assert "Yes." in newton.words
    newton.tap("More")
    assert len(assist_of(newton).frame.hints.sketch.trial_balls - set(BALLS)) >= 1
    newton.tap(*newton.round.setup.ports, pause=0.01)
    assert "No." in newton.words and "It is yours." in newton.words


def test_the_shades_warn_before_they_show_the_whole_answer(newton):
    newton.tap(port("T2"), port("T1"), "Assist", "Assist")
    ask_for(newton, "Shades of chance")
    assert "29,260 layouts fit." in newton.words
    newton.tap(*newton.round.setup.ports, pause=0.01)
    assert "whole answer" in newton.words and not assist_of(newton).frame.hints.chances
    newton.tap("More")
    assert "1 layout fits." in newton.words


def test_assist_reopens_where_it_was_left(newton):
    newton.tap(port("T1"), "Assist", "Assist", "More", "More")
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
    assert newton.scene.match.saved.ending.finish is Finish.WIN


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


@pytest.fixture
def big(launch):
    newton = launch("--code", deal_by_chance(Setup(BLACK_BOX, 12, 12, 14), random.Random(1)).code)
    newton.tap(*newton.round.setup.ports[::6], "Assist", "Assist")
    return newton


def test_the_pen_never_waits_and_unwanted_work_is_dropped(big):
    ask_for(big, "Where to fire", pause=0)
    big.device.work()
    assert "Thinking..." in big.words
    big.tap((5, 5), pause=0)
    assert big.round.balls == {(5, 5)} and big.pad.jobs
    big.tap("Close", pause=0)
    assert not big.pad.jobs


def test_an_estimate_is_never_shown_as_a_certainty(big, monkeypatch):
    monkeypatch.setattr(coach, "COUNT_STEPS", 1000)
    ask_for(big, "Shades of chance")
    assert "About" in big.words and "estimates" in big.words and not assist_of(big).frame.hints.chances.is_exact


def test_beyond_its_budget_the_solver_says_so(big, launch, monkeypatch):
    monkeypatch.setattr(coach, "ADVICE_STEPS", 1000)
    monkeypatch.setattr(coach, "DEAL_STEPS", 1000)
    ask_for(big, "Where to fire")
    assert "Too many to count." in big.words
    big.prefs.set(RICOCHET_SETUP, Setup(RICOCHET, 16, 16, 8))
    big.tap("Extras", "Ricochet", "New Game")
    assert "could not be proved fair" in big.words


def test_review_counts_each_shot_and_finds_the_wasted_ones(newton):
    shots = [port(name) for name in ("T0", "T1", "T2", "B4", "T7", "L3", "R6", "B3", "T5")]
    newton.tap(*shots)
    setup, clues = newton.round.setup, newton.round.clues
    newton.tap(*BALLS, "Guess", "Review")
    studied = newton.scene.review
    exact = [survey(setup, dict(list(clues.items())[:count])).count for count in range(len(shots) + 1)]
    assert [count.layouts for count in studied.counts] == exact
    assert studied.certain_after == exact.index(1) and "Par 6" in newton.words
    newton.tap(port("T7"))
    assert f"before: {exact[4]} after: {exact[5]}" in newton.words and "Better" in newton.words
    assert studied.better[5].port == best_shot(setup, dict(list(clues.items())[:4]))


def test_assist_warns_before_it_costs_the_record(newton):
    newton.tap("Assist")
    assert "sets no record" in newton.words
    newton.tap("Keep Playing")
    assert not newton.scene.match.saved.assisted
    newton.key("a", "a")
    assert newton.scene.match.saved.assisted and newton.scene.coaching.coach.step == 1


def test_a_par_beyond_the_budget_is_not_tried_again(big, monkeypatch):
    monkeypatch.setattr(review, "_PAR_STEPS", 1000)
    match = big.scene.match
    big.tap("Give Up", "Give Up", "Extras")
    big.tap("Black Box", "Review", pause=0)
    assert big.showing == "ReviewScene" and match.saved.ending.par is None and not big.scene._par.is_busy
