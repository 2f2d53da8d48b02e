"""A match for two, through the pen."""

import pytest
from pygame import Rect

from game.saves.ray_prefs import SANDBOX_LAYOUT, SECOND_CHANCE
from tests.driver import BALLS, LANGUAGES, code_of, port
from tests.helpers.fakes import SWITCH
from tests.helpers.storage import Storage

OTHERS = [(2, 2), (2, 5), (5, 3), (6, 6)]


def begin(launch, host="Ann", partner="Ben"):
    launch("--player", partner)
    newton = launch("--player", host)
    newton.tap("For Two", "Seeks first", partner, "Play")
    return newton


def play_a_round(newton, hidden, shots, placed, *ending):
    newton.tap("Ready", *hidden, "Hide", "Ready", *map(port, shots), *placed, *ending, "Go On")


def test_a_whole_match_with_a_restart_at_each_stage(launch):
    newton = begin(launch)
    newton.prefs.set(SECOND_CHANCE, True)
    stages = [
        ("Ann Your turn to hide. Ben looks away.", ["Ready", *BALLS[:2]]),
        ("Ann Your turn to hide.", ["Ready", "Uncover", *BALLS[2:], "Hide"]),
        ("Ben Your turn to seek.", ["Ready", port("T0"), port("T2"), BALLS[0]]),
        ("Ben Your turn to seek.", ["Ready", *BALLS[1:3], "Guess", "Guess"]),
        ("Your count is 8. 3 markers, 1 ball missed", ["Go On"]),
        ("Round 2 of 2 Ben Your turn to hide.", ["Ready", *OTHERS, "Hide"]),
        ("Ann Your turn to seek. The count to beat: 8", ["Ready", port("T2"), *OTHERS, "Guess"]),
        ("Your count is 1.", ["Review", "Close", "Go On"]),
        ("Ann wins! Ann 1 1 marker, 0 balls missed Ben 8 3 markers, 1 ball missed Ann 1, Ben 0, drawn 0.", ["Close"]),
    ]
    for words, taps in stages:
        assert words in newton.words
        newton = launch()
        assert words in newton.words
        newton.tap(*taps)
        if newton.showing in ("HidingScene", "PlayScene") and not getattr(newton.scene.board, "reveal", None):
            newton = launch()
    assert launch().showing == "RayHome"
    assert not any(list(newton.household.player_of(each).latest_results()) for each in newton.household.members)


def test_the_pair_has_one_tally_whoever_hosts_and_giving_up_finds_no_ball(launch):
    newton = begin(launch)
    play_a_round(newton, BALLS, ["T2"], BALLS, "Give Up", "Give Up")
    play_a_round(newton, BALLS, ["T0"], BALLS, "Guess")
    assert "Ben 21 1 marker, 4 balls missed" in newton.words
    newton = begin(launch, "Ben", "Ann")
    for _ in range(2):
        play_a_round(newton, BALLS, ["T2"], BALLS, "Guess")
    assert "A draw." in newton.words and "Ben 0, Ann 1, drawn 1." in newton.words
    newton.tap("Again")
    assert "Round 1 of 2" in newton.words


def test_nothing_on_the_newton_shows_the_hidden_balls(launch):
    def seen_by_the_seeker(hidden):
        newton = launch(folder=Storage())
        newton.tap("For Two", "Play", "Ready", *hidden, "Hide")
        frames = []
        for target in ("Undo", "Ready", "Undo", "Assist", "Find", "Names", "Recent Games", "Extras", "Sandbox"):
            newton.tap(target)
            frames.append(newton.pixels())
        newton = launch("--game", "blackbox", folder=newton.storage)
        newton.tap("Ready", "Assist")
        assert "Assist is off" in newton.words and not newton.prefs[SANDBOX_LAYOUT].balls >= set(hidden)
        newton.key("ctrl+c")
        return frames, newton.pixels(), newton.clipboard.text

    assert seen_by_the_seeker(BALLS) == seen_by_the_seeker(OTHERS)


def test_the_hider_places_just_the_agreed_number_and_is_warned_of_a_twin(launch):
    newton = launch()
    newton.tap("For Two", "Balls", "3", "Play", "Ready", (0, 0), (0, 2), "Hide")
    assert "1 ball to go" in newton.words
    newton.tap((7, 2), (4, 4), "Hide")
    assert "has a twin" in newton.words
    newton.tap("Hide")
    assert newton.player.shown.round.seeking.puzzle.layout.balls == {(0, 0), (0, 2), (7, 2)}


@pytest.mark.parametrize("is_ended", [False, True])
def test_a_match_waits_under_another_puzzle_and_ends_only_when_asked(launch, is_ended):
    begin(launch).tap("Ready", *OTHERS, "Hide")
    newton = launch("--code", code_of())
    newton.tap(*BALLS, "Guess", "Close", "Back to Your Game", "End Match", "End Match" if is_ended else "Close")
    assert launch().showing == ("RayHome" if is_ended else "HandOver")


def test_whoever_holds_the_newton_can_set_up_a_match_between_two_others(launch):
    for name in ("Ann", "Ben", "Teacher"):
        newton = launch("--player", name)
    newton.tap("For Two", "Hides first", "Ben", "Seeks first", "Ann", "Hides first", "Ann", "Play")
    assert "Ann Your turn to hide. Ben looks away." in newton.words
    play_a_round(newton, BALLS, ["T2"], BALLS, "Guess")
    play_a_round(newton, BALLS, ["T0"], BALLS, "Guess")
    newton = launch("--player", "Ben")
    newton.tap("For Two", "Seeks first", "Ann")
    assert "Ben 1, Ann 0, drawn 0." in newton.words


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("is_restarted", [True, False])
def test_after_a_restart_or_a_sleep_ready_alone_shows_no_ball(launch, is_restarted, language):
    def seen_by_the_seeker(hidden):
        newton = launch("--language", language, folder=Storage())
        newton.tap("For Two", "Play", "Ready", *hidden)
        if is_restarted:
            newton = launch("--language", language, folder=newton.storage)
        else:
            newton.tap(*[Rect(SWITCH, (1, 1))] * 2)
        frames = []
        for _ in range(3):
            newton.key("return")
            frames.append(newton.pixels())
        newton.tap("Uncover")
        assert newton.scene.board.marks.layout.balls == {*hidden}
        return frames

    assert seen_by_the_seeker(BALLS) == seen_by_the_seeker(OTHERS)
