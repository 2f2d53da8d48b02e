"""An unknown number of balls."""

import random
from collections import Counter

import pytest

from game.rules import BLACK_BOX, Setup
from game.rules.puzzle import RangedSetup
from game.rules.rays import all_clues
from game.saves.codec import Finish
from game.solver import survey
from game.solver.deals.fair import deal_fairly
from game.work import Budget, finish
from tests.driver import BALLS, port
from tests.helpers.assist import follow_assist
from tests.helpers.boards import ranged


def test_nothing_tells_the_number_before_the_end(launch, tmp_path):
    seen = []
    for extra in ([], [(4, 7)]):  # which the one ray never meets
        newton, screens = launch("--code", ranged([*BALLS, *extra]), folder=tmp_path / str(len(extra))), []
        cells = [(7, col) for col in range(7)]
        for target in (
            port("T1"),
            "Guess",
            "Close",
            *cells,
            "Assist",
            "Assist",
            "More",
            "Other",
            "Shades of chance",
        ):
            screens.append(newton.pixels())
            newton.tap(target)
        newton.power_off()
        (document,) = newton.records("playing").values()
        seen.append((screens, newton.pixels(), document | {"code": len(document["code"])}))
        assert len(newton.round.balls) == 6
    assert seen[0] == seen[1]


def test_a_tatham_id_keeps_its_secret(launch):
    assert "Find 3 to 6 balls." in launch("--code", "w8h8m3M6:58d74b7e664a71ddbf4e8ed5").words


def test_a_range_is_set_in_custom_and_its_records_are_kept_apart(launch):
    newton = launch()
    newton.tap("Custom...", "Or up to", "6", "Balls", "3", "Close", "New Game")
    assert newton.round.puzzle.told == range(3, 7)
    newton.tap(port("T0"), *newton.round.puzzle.layout.balls, "Guess")
    assert newton.leaders and "under par, 1 shot" in newton.scene.shareable().result()


def test_spare_balls_cancel_found_ones(launch):
    newton = launch("--code", ranged(BALLS))
    newton.tap(*BALLS, (4, 4), (5, 5), "Guess")
    ending = newton.scene.sitting.saved.ending
    assert ending.finish is Finish.LOSS and 100 <= ending.points <= 200
    newton.tap("Details")
    assert "Balls found: 4, less 2 for spares 100" in newton.words


@pytest.mark.parametrize("balls", [[(0, 0), (2, 3), (4, 1)], [(0, 1), (1, 4), (3, 3), (4, 0), (4, 4)]])
def test_assist_alone_wins_and_review_finds_the_answer_certain(launch, balls):
    newton = launch("--code", ranged(balls, side=5))
    follow_assist(newton)
    assert newton.scene.sitting.saved.ending.finish is Finish.WIN
    newton.tap("Review")
    assert "Certain after shot" in newton.words


def test_deals_draw_the_number_evenly_and_have_no_twin_of_any_number():
    rng, setup, numbers = random.Random(1), RangedSetup(BLACK_BOX, 6, 6, 5, 3), Counter()
    for _ in range(90):
        puzzle, _ = finish(deal_fairly(setup, rng, Budget(1e6)))
        clues = all_clues(BLACK_BOX, puzzle.layout)
        assert sum(survey(Setup(BLACK_BOX, 6, 6, count), clues).count for count in (3, 4, 5)) == 1
        numbers[puzzle.setup.balls] += 1
    assert min(numbers[count] for count in (3, 4, 5)) > 20


@pytest.mark.parametrize(("extra", "hidden"), [([], [(3, 3)]), ([(3, 3)], [])])
def test_a_twin_of_another_number_wins_and_is_told_by_the_true_one(launch, extra, hidden):
    ring = [(2, 2), (2, 5), (5, 2), (5, 5)]
    newton, true = launch("--code", ranged([*ring, *hidden])), 4 + len(hidden)
    newton.tap(*ring, *extra, "Guess", "Details")
    assert f"{true} of {true} found" in newton.words and f"Balls found: {true} {100 * true}" in newton.words


def test_a_deal_keeps_the_number_that_it_drew_first():
    setup = RangedSetup(BLACK_BOX, 6, 6, 7, 3)
    for seed in range(20):
        puzzle, _ = finish(deal_fairly(setup, random.Random(seed), Budget(1e6)))
        assert puzzle.setup.balls == random.Random(seed).choice(setup.counts)


def test_a_shared_result_has_no_score_which_would_tell_the_number(launch):
    newton = launch("--code", "w8h8m3M6:58d74b7e664a71ddbf4e8ed5")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess", "Details", "Send", "Copy Result", "Skip")
    assert "[1/0/0/" in newton.clipboard.text and "points" not in newton.clipboard.text
