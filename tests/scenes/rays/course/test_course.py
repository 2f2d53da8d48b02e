"""Teach Me, through the pen."""

import json

import pytest

from game.rules import BLACK_BOX, Setup
from game.rules.rays import marked_ports
from game.saves.ray_prefs import LEARNED, TICK_MARKERS
from scenes.apps.blackbox.first_moves import LAYOUT
from scenes.rays.new_game import dealer as dealer
from tests.driver import port
from tests.helpers.course import follow_the_prompts, sound_answers, take_the_step


@pytest.fixture
def newton(launch):
    """At the list, with the guided game skipped."""
    newton = launch()
    newton.tap("Teach Me", "Skip")
    return newton


@pytest.fixture
def _small_puzzles(monkeypatch):
    """Classic ones take seconds to compose."""
    compose = dealer.compose_within_budget
    monkeypatch.setattr(
        dealer, "compose_within_budget", lambda _, *more, **how: compose(Setup(BLACK_BOX, 5, 5, 2), *more, **how)
    )


@pytest.mark.usefixtures("_small_puzzles")
def test_the_whole_path_leads_from_each_ending_to_the_next_step_and_outlasts_a_restart(launch):
    newton, offers, boards = launch(), [], []
    newton.tap("Teach Me")
    while newton.showing != "StepList":
        if newton.showing == "PlayScene":
            newton.power_off()
            newton = launch()
            boards.append((newton.round.setup.balls, newton.round.puzzle.grade and newton.round.puzzle.grade.value))
        offers.append(take_the_step(newton))
    assert "|".join(offers[1:-1]) == (
        "A game of 2 balls|Doorsteps|One serves both|A game of 3 balls|Spoil nothing|The next shot|A game of 4 balls|"
        "An Easy puzzle|Traps|A Medium puzzle|The last ball|Routes|Counting|What if?|A Hard puzzle"
    )
    assert [balls for balls, grade in boards if not grade] == [3, 2, 3, 4] and boards[-1][1] == "what-if"
    assert "That was the last step." in offers[-1] and "17 of 17 done" in newton.words
    assert newton.player.records.games["blackbox"].outcomes.total() == 7


def test_ricochet_comes_to_its_games_after_one_lesson_and_to_its_others_after_those(launch):
    newton = launch("--game", "ricochet")
    newton.tap("Teach Me")
    offers = [take_the_step(newton) for _ in range(3)]
    assert offers[:2] == ["A game of 3 blocks", "A game of 5 blocks"] and "The simplest way" in offers[2]


def test_anything_can_be_skipped_and_taken_later(newton, launch):
    newton.tap("Skip", "Skip")
    newton.power_off()
    newton = launch()
    newton.tap("Teach Me", "Go On")
    assert newton.scene.lesson.id == "doorsteps"
    newton.tap("Close", "Teach Me", "The simplest way")
    assert take_the_step(newton) == "Doorsteps"


def test_a_lost_step_offers_another_board_and_stays_open(newton):
    newton.tap("A game of 2 balls")
    lost = newton.round.puzzle
    newton.tap((0, 0), "Give Up", "Give Up", "Again")
    assert newton.round.puzzle != lost and newton.scene.sitting.saved.step == "2-balls"
    assert "2-balls" not in newton.prefs[LEARNED]


def test_a_step_that_is_under_way_is_gone_back_to_and_an_ordinary_game_waits_for_it(launch):
    newton = launch()
    newton.tap("New Game", port("T0"), "Help", "Teach Me", "A game of 2 balls", port("T3"))
    under_way = newton.round
    newton.tap("Help", "Teach Me", "A game of 2 balls")
    assert newton.round == under_way
    newton.tap(*under_way.puzzle.layout.balls, "Guess", "Close", "Back to Your Game")
    assert newton.round.fired == (port("T0"),)


def test_a_step_that_waits_behind_another_is_gone_back_to_as_it_was_left(newton, launch):
    newton.tap("Practise", (1, 1))
    puzzle = newton.round
    newton.tap("Help", "Teach Me", "A game of 2 balls", port("T3"))
    game = newton.round
    newton.tap("Help", "Teach Me")
    newton.tap(newton.rects_of("Practise")[0])
    assert newton.round == puzzle
    newton = launch()
    assert newton.round == puzzle
    newton.tap("Help", "Teach Me", "A game of 2 balls")
    assert newton.round == game


def test_the_puzzle_that_comes_next_is_composed_meanwhile(newton, _small_puzzles):
    newton.tap("A game of 4 balls")
    newton.tap(*newton.round.puzzle.layout.balls, "Guess")
    newton.tap("Next", pause=0)
    newton.device.work()
    assert newton.scene.sitting.saved.step == "easy"


def test_lessons_that_were_finished_in_the_last_release_stay_finished(launch, tmp_path):
    names = ["doorsteps", "straight", "turns", "hits", "reflections", "counting", "what-if", "shot"]
    learned = ["tutorial", *(f"{name}/{number}" for name in names for number in range(1, 6))]
    (tmp_path / "prefs.json").write_text(json.dumps({"format": "prefs", "version": 6, "learned": learned}))
    newton = launch()
    newton.tap("Teach Me")
    assert "9 of 17 done" in newton.words


def test_a_wrong_answer_earns_nothing_and_a_lesson_goes_on_where_it_was_left(newton):
    newton.tap("The simplest way", "Overview", "1 of 3")
    (right,) = sound_answers(newton.scene.figure.exercise)
    newton.tap((5, 5))
    assert "The ray would come out at the X." in newton.words and "simplest-way/1" not in newton.prefs[LEARNED]
    newton.tap(right, "Close", "Next Step")
    assert "2 of 3" in newton.words


def test_a_shot_that_may_not_settle_it_is_shown_up(newton):
    newton.tap("The next shot", "Overview", "1 of 3")
    exercise = newton.scene.figure.exercise
    taken = {*sound_answers(exercise), *marked_ports(exercise.clues)}
    newton.tap(next(at for at in exercise.setup.ports if at not in taken))
    assert "ends the same way" in newton.words and "shot/1" not in newton.prefs[LEARNED]


def test_a_hints_name_leads_to_its_lesson_and_back(launch):
    newton = launch("--code", "9EGH9Q7Q64")
    newton.tap(port("T1"), "Assist", "Assist")
    slide = newton.scene.assist_card.assist.slide
    newton.tap("lesson")
    assert newton.scene.lesson.name == slide.heading
    newton.tap("Overview", "The end", "Go On")
    assert newton.scene.assist_card.assist.slide == slide


def test_the_guided_game_takes_only_what_it_asks_for_and_turns_ticks_on(launch):
    newton = launch()
    newton.prefs.set(TICK_MARKERS, False)
    newton.tap("Teach Me", port("R3"), (3, 3), "Undo", "Assist")
    assert not (newton.round.moves or newton.prefs[TICK_MARKERS])
    follow_the_prompts(newton)
    assert "One ball is left" in newton.words and newton.prefs[TICK_MARKERS]
    newton.tap("Undo", (3, 5), "Guess")
    assert "Not yet" in newton.words and len(newton.round.balls) == 3
    newton.tap("Undo", "Redo", (3, 5), (4, 2), "Guess")
    assert "by yourself" in newton.words and not newton.player.records.games["blackbox"].tables


@pytest.mark.parametrize("shots", ["", "L4", "T5 R1", "B2 L3 R4"])
def test_assist_wins_the_guided_game_in_two_taps_a_hint_and_in_no_untaught_words(launch, shots):
    newton, said = launch(), ""
    newton.tap("Teach Me")
    follow_the_prompts(newton)
    newton.tap(*map(port, shots.split()), "Assist")
    while "More" in newton.labels:
        said += newton.words
        newton.tap("More")
        said += newton.words + " ".join(newton.labels)
        newton.tap("Do It")
    assert newton.round.balls == LAYOUT.balls
    assert not any(word in said for word in ("oorstep", "simplest", "serves", "Spoil", "Why?"))


@pytest.mark.parametrize("prompts", [1, 7])
def test_the_guided_game_survives_quitting(launch, prompts):
    newton = launch()
    newton.tap("Teach Me")
    follow_the_prompts(newton) if prompts > 1 else newton.tap(port("T0"))
    before = newton.round.moves, newton.words
    newton.power_off()
    newton = launch()
    assert (newton.round.moves, newton.words) == before
    newton.tap("Close", "Teach Me")
    assert (newton.round.moves, newton.words) == before


@pytest.mark.parametrize("moves", [["ball 9,9"], ["guess"]])
def test_a_guided_game_that_was_tampered_with_begins_again(launch, tmp_path, moves):
    (tmp_path / "prefs.json").write_text(json.dumps({"format": "prefs", "version": 7, "first_game": moves}))
    newton = launch()
    assert newton.showing == "Notice"
    newton.tap("Close", "Teach Me")
    assert not newton.round.moves


def test_assist_does_not_warn_of_records_in_a_lessons_puzzle(newton):
    newton.tap("Practise", "Assist")
    assert "More" in newton.labels
