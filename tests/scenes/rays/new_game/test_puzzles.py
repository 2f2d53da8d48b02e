"""Puzzles with their rays given."""

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup
from game.rules.grades import Grade
from game.saves.ray_prefs import BLACK_BOX_SETUP, FROM_MEMORY, RICOCHET_SETUP
from game.solver.puzzles import composing
from scenes.rays.new_game import dealer as dealer
from tests.helpers.assist import follow_assist


@pytest.fixture
def newton(launch):
    newton = launch()
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 5, 5, 2))
    newton.tap("Puzzles")
    return newton


def test_a_puzzle_takes_no_more_rays_and_resumes_with_its_own(newton, launch):
    newton.tap("Medium")
    clues = newton.round.clues
    newton.tap(*newton.round.setup.ports, (0, 0), pause=0)
    newton.power_off()
    assert clues and launch().round.clues == clues and launch().round.balls == {(0, 0)}


def test_names_keeps_the_number_solved_and_the_best_time(newton):
    newton.tap("Easy")
    for seconds in (30, 10):
        newton.wait(seconds)
        newton.tap(*newton.round.puzzle.layout.balls, "Guess")
        assert "Your best time at this grade." in newton.words
        newton.tap("Another")
    newton.tap("Names")
    assert "Easy, 2 on 5\xd75 2 0:11 -" in newton.words


def test_the_next_puzzle_is_ready_before_it_is_asked_for(newton, real_work):
    newton.tap("Hard")
    first = newton.round.puzzle
    newton.tap(*first.layout.balls, "Guess")
    newton.tap("Another", pause=0)
    newton.device.work()
    assert newton.round.puzzle != first and newton.round.puzzle.grade is first.grade


def test_a_lost_puzzle_is_reviewed_to_its_solution(newton):
    newton.tap("Easy", "Give Up", "Give Up", "Review")
    newton.tap(next(iter(newton.scene._round.clues)))
    assert "Only this layout fits." in newton.words
    newton.tap("Solution", "Overview")
    newton.tap(newton.labels[-1])
    assert "2 of 2" in newton.words and "A ball goes on the ring." in newton.words


def test_assist_wins_a_ricochet_puzzle_which_is_never_from_memory(launch):
    newton = launch("--game", "ricochet")
    newton.prefs.set(RICOCHET_SETUP, Setup(RICOCHET, 6, 6, 3))
    newton.prefs.set(FROM_MEMORY, True)
    newton.tap("Puzzles", "Hard")
    follow_assist(newton)
    assert "You found them all!" in newton.words and not newton.round.from_memory


def test_a_board_that_gives_no_puzzle_gets_a_message(launch, monkeypatch):
    monkeypatch.setattr(composing, "EFFORT", 100)
    newton = launch()
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 16, 16, 4))
    newton.tap("Puzzles")
    assert "up to 12" in newton.words and "4 balls on 8" in newton.words
    newton.tap("Hard", pause=0)
    assert "Composing" in newton.words
    newton.settle()
    assert "None was found" in newton.words


def test_an_untouched_puzzle_can_be_put_back_with_no_loss(newton):
    newton.tap("Easy", "Close")
    assert newton.showing == "RayHome" and not newton.player.records.games["blackbox"].outcomes.total()


def test_a_hold_in_a_puzzle_does_not_speak_of_firing(newton):
    newton.tap("Easy")
    newton.hold(newton.round.setup.ports[0])
    assert "only a test" in newton.words and "fire" not in newton.words


def test_a_puzzle_that_waits_behind_another_keeps_its_time(newton):
    newton.tap("Easy")
    puzzle = newton.round.puzzle
    newton.wait(100)
    newton.clipboard.text = puzzle.code
    newton.tap("Dates", "Play", "Find", "Paste", "Open")
    assert newton.round.puzzle == puzzle and newton.scene.sitting.seconds > 100


def test_a_small_board_deals_every_layout_before_it_repeats_one(launch):
    newton, dealt = launch(), []
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 4, 4, 1))
    for game in range(17):
        if game == 8:
            newton.power_off()
            newton = launch()
        newton.tap("New Game")
        dealt.append(newton.round.puzzle)
        newton.tap(*dealt[-1].layout.balls, "Guess", "Close")
    assert len(set(dealt[:16])) == 16


@pytest.fixture
def only_easy_ones(monkeypatch):
    """A tiny board has no others, and finding that out takes seconds."""
    compose = dealer.compose_within_budget
    monkeypatch.setattr(
        dealer, "compose_within_budget", lambda setup, _, *more, **how: compose(setup, Grade.EASY, *more, **how)
    )


def test_a_small_board_composes_no_puzzle_that_has_been_solved(launch, only_easy_ones):
    newton, solved = launch(), []
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 4, 4, 1))
    newton.tap("Puzzles", "Easy")
    for _ in range(16):
        solved.append(newton.round.puzzle)
        newton.tap(*solved[-1].layout.balls, "Guess", "Another")
    assert len(set(solved)) == len(solved)


def test_the_puzzle_that_is_composed_ahead_is_not_the_one_in_hand(launch, only_easy_ones, monkeypatch):
    newton, asked = launch(), []
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 4, 4, 1))
    compose = dealer.compose_within_budget
    monkeypatch.setattr(
        dealer, "compose_within_budget", lambda *all, **how: asked.append(all[-1]) or compose(*all, **how)
    )
    newton.tap("Puzzles", "Easy")
    is_known = asked[-1]
    assert is_known(newton.round.puzzle)


@pytest.mark.parametrize(("chosen", "grade", "dealt"), [(8, "Easy", 6), (8, "Medium", 6), (4, "Expert", 5)])
def test_the_slip_says_first_where_a_grade_takes_another_number_of_balls(launch, chosen, grade, dealt):
    newton = launch()
    newton.prefs.set(BLACK_BOX_SETUP, Setup(BLACK_BOX, 6, 6, chosen))
    newton.tap("Puzzles")
    assert f"It has {dealt} balls." in newton.words
    newton.tap(grade)
    assert (newton.round.setup.balls, newton.round.puzzle.grade.name) == (dealt, grade.upper())


def test_an_easier_puzzle_than_was_asked_for_is_offered_before_it_is_dealt(launch, only_easy_ones):
    newton = launch()
    newton.tap("Puzzles", "Hard")
    assert "This one is Easy." in newton.words
    newton.tap("Close")
    assert newton.showing == "PuzzlesSlip"
    newton.tap("Hard", "Play")
    assert newton.round.puzzle.grade is Grade.EASY
