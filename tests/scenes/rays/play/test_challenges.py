"""A friend's pasted result."""

import pytest

from game.rules import RICOCHET
from game.rules.codes.challenge import Challenge, parse_invitation
from tests.driver import BALLS, code_of, port
from tests.helpers.boards import ranged

LINE = "Black Box 2026-12-23: 4 of 4 balls, 7 shots (par 6), 1:12, 695 points. Code 9EGH9-Q7Q64"


@pytest.mark.parametrize(
    "text", [LINE, LINE.upper(), f"\ufeff{LINE}\r\n", LINE.replace(", ", ",\r\n> "), LINE.replace(" ", "\xa0 ")]
)
def test_a_result_is_read_however_it_was_mailed(text):
    assert parse_invitation(text).challenge == Challenge(True, 7, 695, 72)


def test_a_pasted_result_stays_on_show_through_a_restart(launch):
    newton = launch()
    newton.clipboard.text = f"Beat this! {LINE}"
    newton.tap("Find", "Paste", "Open", port("T0"))
    newton.power_off()
    assert "To beat: 695 points, 7 shots" in launch().words


@pytest.mark.parametrize("code", [code_of(), code_of(rules=RICOCHET), ranged(BALLS)])
@pytest.mark.parametrize(
    ("shots", "balls", "verdict"),
    [(1, 4, "You beat your friend!"), (2, 4, "A dead heat."), (3, 4, "Your friend wins."), (1, 1, "Your friend wins.")],
)
def test_what_copy_result_makes_is_a_challenge_that_names_the_winner(launch, tmp_path, code, shots, balls, verdict):
    def play(newton, shots, balls):
        newton.tap(*map(port, ["T0", "T1", "T2"][:shots]), *BALLS[:balls])
        newton.key("g", "g")

    friend = launch("--code", code, folder=tmp_path / "friend")
    play(friend, 2, 4)
    newton = launch("--code", friend.scene.shareable().result())
    play(newton, shots, balls)
    assert verdict in newton.words and "Theirs:" in newton.words


def test_a_result_for_a_puzzle_just_played_is_judged_as_it_is_pasted(newton):
    newton.clipboard.text = LINE
    newton.tap(port("T0"), *BALLS, "Guess", "Find", "Paste")
    assert "You have played that one. You beat your friend!" in newton.words


def test_help_and_a_second_go_are_owned_up_to(launch):
    newton = launch("--code", LINE)
    newton.tap(port("T0"), "Assist", "Assist", *BALLS, "Guess")
    assert "You won, with help." in newton.words
    newton.clipboard.text = LINE
    newton.tap("Find", "Paste")
    assert "You have played that one." in newton.words
    newton.tap("Open", *BALLS, "Guess")
    assert parse_invitation(newton.scene.shareable().result()).challenge.assisted
