import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Port, Setup
from game.saves.codec import Finish
from game.saves.ray_prefs import RICOCHET_SETUP
from game.solver import best_shot, coach, review, survey
from game.solver.dealing import deal_by_chance
from tests.driver import BALLS, code_of, port


def follow_assist(newton):
    """Does only what the panel and the boxes say."""
    newton.tap("Assist", "Assist", "More")
    while "settle everything" not in newton.words:
        newton.tap(newton.scene.coaching.coach.picture.suggested, pause=0.1)
    for _ in range(30):
        while newton.scene.coaching.coach.step < 3:
            newton.tap("More")
        if "Nothing is left to find" in newton.words:
            break
        newton.tap(newton.scene.coaching.coach.picture.boxed[0])
    newton.tap(newton.scene.style.words.guess())


@pytest.mark.parametrize("balls", range(2, 9))
def test_following_assist_alone_wins(launch, balls):
    newton = launch(seed=balls)
    newton.tap(str(balls), "New Game")
    follow_assist(newton)
    ending = newton.scene.match.saved.ending
    assert (ending.finish, ending.turns) == (Finish.WIN, ending.par)
    assert "Assisted" in newton.words and not newton.leaders


@pytest.mark.parametrize("code", [code_of([(0, 0), (0, 2), (7, 2)]), code_of([*BALLS, (9, 9)], 10, 10, RICOCHET)])
def test_assist_also_wins_with_twins_and_in_ricochet(launch, code):
    newton = launch("--code", code)
    follow_assist(newton)
    assert newton.scene.match.saved.ending.finish is Finish.WIN


def test_each_step_gives_away_only_its_own_part(newton):
    newton.tap(port("T2"), port("T1"), (5, 2), "Assist", "Assist")
    assist, setup, clues = newton.scene.coaching.coach, newton.round.setup, newton.round.clues
    assert set(assist.picture.boxed) == {port("T1"), port("L0")} and not assist.picture.suggested
    newton.tap("More")
    assert assist.picture.suggested == best_shot(setup, clues) and not assist.picture.boxed
    newton.tap("More")
    cell, *markers = assist.picture.boxed
    assert survey(setup, clues).balls_at[cell] in (0, survey(setup, clues).count)
    assert markers and all(isinstance(marker, Port) for marker in markers) and not assist.picture.chances
    newton.tap("More")
    assert f"{survey(setup, clues).count:,} layouts fit." in newton.words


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
    big.tap("More", pause=0)
    big.device.work()
    assert "Thinking..." in big.words
    big.tap((5, 5), pause=0)
    assert big.round.balls == {(5, 5)} and big.pad.jobs
    big.tap("Close", pause=0)
    assert not big.pad.jobs


def test_an_estimate_is_never_shown_as_a_certainty(big, monkeypatch):
    monkeypatch.setattr(coach, "COUNT_STEPS", 1000)
    big.tap("More", "More", "More")
    assert "About" in big.words and "estimates" in big.words and not big.scene.coaching.coach.picture.chances.is_exact


def test_beyond_its_budget_the_solver_says_so(big, launch, monkeypatch):
    monkeypatch.setattr(coach, "ADVICE_STEPS", 1000)
    monkeypatch.setattr(coach, "DEAL_STEPS", 1000)
    big.tap("More")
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
    assert studied.better[5] == best_shot(setup, dict(list(clues.items())[:4]))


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
