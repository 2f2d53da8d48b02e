"""Assist and par on a board that is too large to count."""

import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.saves.ray_prefs import RICOCHET_SETUP
from game.solver import review
from game.solver.deals import fair
from game.solver.deals.fair import deal_by_chance
from tests.driver import port
from tests.helpers.assist import ask_for, overlay_of


@pytest.fixture
def big(launch):
    newton = launch("--code", deal_by_chance(Setup(BLACK_BOX, 12, 12, 14), random.Random(1)).code)
    newton.tap(*newton.round.setup.ports[::6], "Assist", "Assist")
    return newton


def test_the_pen_never_waits_and_unwanted_work_is_dropped(big):
    big.tap(port("T1"), pause=0)
    big.device.work()
    assert "Thinking..." in big.words
    big.tap((5, 5), pause=0)
    assert big.round.balls == {(5, 5)} and big.pad.jobs
    big.tap("Close", pause=0)
    assert not big.pad.jobs


def test_an_estimate_is_never_shown_as_a_certainty(big, monkeypatch):
    monkeypatch.setattr("scenes.rays.hints.assist.COUNT_STEPS", 1000)
    ask_for(big, "Shades of chance")
    assert "About" in big.words and "estimates" in big.words and not overlay_of(big).chances.is_exact


def test_beyond_its_budget_the_solver_says_so(big, launch, monkeypatch):
    monkeypatch.setattr(fair, "DEAL_STEPS", 1000)
    monkeypatch.setattr("game.solver.assist.evidence.ADVICE_STEPS", 0)
    big.tap(port("T2"))
    ask_for(big, "Where to fire")
    assert "Too many layouts to tell." in big.words
    big.prefs.set(RICOCHET_SETUP, Setup(RICOCHET, 16, 16, 8))
    big.tap("Extras", "Ricochet", "New Game")
    assert "could not be proved fair" in big.words


def test_a_par_beyond_the_budget_is_not_tried_again(big, monkeypatch):
    monkeypatch.setattr(review, "_PAR_STEPS", 1000)
    sitting = big.scene.sitting
    big.tap("Give Up", "Give Up")
    monkeypatch.setattr(review, "par_of", None)
    big.tap("Review", pause=0)
    big.device.work()
    assert big.showing == "ReviewScene" and sitting.saved.ending.par is None and "Par: too many to count" in big.words
