import pytest

from game.rules import RICOCHET
from game.rules.rays import BLACK_BOX, unexplained
from game.saves.codec import Finish
from game.saves.ray_prefs import FROM_MEMORY, SECOND_CHANCE, TICK_MARKERS
from scenes.rays.board.geometry import Geometry
from tests.driver import BALLS, code_of, port

WRONG = [(4, 4), *BALLS[1:]]  # T1 and T2 contradict these, and T7 doesn't


def test_a_guess_that_a_marker_contradicts_is_questioned_first(newton):
    newton.prefs.set(TICK_MARKERS, False)  # with which it is picked out already
    newton.tap(port("T7"), port("T2"), *WRONG)
    before = {name: newton.pixels(newton.square(port(name)).inflate(-4, -4)) for name in ("T2", "T7")}
    newton.tap("Guess")
    assert "don't fit this marker" in newton.words
    assert [
        name for name in before if newton.pixels(Geometry(8, 8).rect(port(name)).inflate(-4, -4)) != before[name]
    ] == ["T2"]
    newton.tap("Close", "Guess", "Guess")
    assert newton.scene.sitting.saved.ending.finish is Finish.LOSS and not newton.scene.sitting.saved.assisted


def test_the_question_tells_of_too_few_balls_too(newton):
    newton.tap(port("T2"), (4, 4), "Guess")
    assert "placed 1 of 4" in newton.words and "this marker" in newton.words


def test_from_memory_check_gives_nothing_away(launch):
    launch().prefs.set(FROM_MEMORY, True)
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.tap(port("T2"), *WRONG, "Check")
    assert newton.round.is_over


@pytest.fixture
def lenient(newton):
    newton.tap("Extras", "Prefs", "A second chance after a wrong guess", "Close")
    return newton


def test_a_second_chance_picks_out_a_marker_that_disagrees(lenient):
    lenient.tap(port("T2"), *WRONG, "Guess", "Guess")
    assert "Not yet" in lenient.words and lenient.round.shots == 1 and lenient.scene.sitting.saved.assisted
    lenient.tap((4, 4), BALLS[0], "Guess")
    assert lenient.scene.sitting.saved.ending.finish is Finish.WIN and not lenient.leaders


def test_a_second_chance_fires_a_ray_where_every_marker_agrees(lenient):
    lenient.tap(port("T7"), *WRONG, "Guess")
    round_ = lenient.round
    assert not round_.is_over and unexplained(BLACK_BOX, round_.placed, round_.clues) == [round_.fired[1]]


def test_a_second_chance_that_is_not_needed_costs_nothing(lenient):
    lenient.tap(*BALLS, "Guess")
    assert lenient.leaders


def test_a_second_chance_says_when_only_the_number_is_wrong(launch):
    unseen = [(2, 2), (2, 4), (4, 2), (4, 4)]  # no ray reaches the square between these
    newton = launch("--code", code_of([*unseen, (3, 3)]))
    newton.prefs.set(SECOND_CHANCE, True)
    newton.tap(*unseen, "Guess", "Guess")
    assert not newton.round.is_over and "the box hides 5 balls" in newton.words
