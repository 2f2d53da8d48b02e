"""A friend's pasted result."""

import pytest

from game.newton.ui import Text
from game.rules import RICOCHET
from game.rules.codes.challenge import Challenge, parse_invitation
from game.rules.codes.findings import find_in
from tests.driver import BALLS, LANGUAGES, code_of, port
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
    assert "A friend dares you: 695 points, 7 shots" in launch().words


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
    assert verdict in newton.words and "A friend: " in newton.words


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


@pytest.mark.parametrize(("shots", "told"), [(4, "2 under par"), (6, "Par"), (9, "3 over par")])
@pytest.mark.parametrize("help_", [[], ["Assist", "Assist", "Close"]])
def test_a_win_is_told_in_words_with_help_too(newton, shots, told, help_):
    fired = ["T0", "T1", "T2", "B4", "T7", "T3", "T4", "L1", "L3"][:shots]
    newton.tap(*help_, *map(port, fired), *BALLS, "Guess")
    assert newton.round.shots == shots and f"You found them all! {told}" in newton.words
    assert newton.scene.shareable().result().startswith(f"Black Box: {told}, ")


def test_the_signs_of_a_result_tell_how_each_shot_ended_and_not_where(newton):
    newton.tap(*map(port, ["T2", "T0", "B4", "T7"]), *BALLS, "Guess")
    assert newton.scene.shareable().result().split("\n")[1] == "\u2b1b\u2b1c\U0001f504\u2b1c"


def test_with_too_many_marked_the_card_and_details_count_the_same_blocks(launch):
    newton = launch("--code", code_of(rules=RICOCHET))
    newton.tap(*BALLS, (0, 0), "Check", "Check", "Details")
    assert "4/4 found" in newton.words and "Blocks found 4" in newton.words


@pytest.mark.parametrize("address", ["", "https://example.org/"])
@pytest.mark.parametrize("name", ["Bo", ""])
def test_in_a_chat_you_are_compared_with_the_best_of_the_others(launch, address, name):
    newton = launch("--code", code_of(), *["--player", name] * bool(name), address=address)
    newton.tap(port("T0"), *BALLS, "Guess", "Send", "Copy Result", *["Skip"] * (not name))
    own = newton.clipboard.text
    newton.clipboard.text = f"{LINE} \xabAnn\xbb\n{own}\n9EGH9-Q7Q64 [1/9/500/99/0] \xabCy\xbb"
    newton.tap("Find", "Paste")
    assert newton.showing == "Ranking" and len(newton.scene.rows) == 3
    newton.tap("Close")
    assert "You beat your friend!" in newton.words
    for way in (["Open"], ["Find", "Paste", "Play"]):
        newton.tap(*way)
        assert "You beat your friend!" in newton.words and "Ann: 695 points" in newton.words
        newton.tap("Close")
    newton.shell.open_finding(find_in(own))
    newton.settle()
    assert "dead heat" not in newton.words and not newton.scene.sitting.saved.challenge


@pytest.mark.parametrize(
    "text",
    [
        f"{LINE} \xabZo\xeb\xbb",
        "https://example.org/#9EGH9-Q7Q64/1/7/695/72/0/Zo%C3%AB",
        "\u2b1c 9EGH9-Q7Q64 [1/7/695/72/0] \xabZo\xeb\xbb",
    ],
)
def test_a_result_that_a_keyboard_puts_into_find_is_taken_as_if_pasted(launch, text):
    newton = launch()
    newton.tap("Find")
    newton.type(text)
    assert "That is a friend's result." in newton.words
    newton.tap("Open")
    assert "Zo\xeb dares you: 695 points" in newton.words


def test_a_replay_is_sent_as_one_and_not_as_helped(newton):
    for _ in range(2):
        newton.shell.on_link(code_of())
        newton.tap(port("T0"), *BALLS, "Guess")
    words, _signs, figures = newton.scene.shareable().result().split("\n")
    assert words.endswith("1 shot, played before.") and figures.endswith("/1]")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("figures", ["1/12/1650/100/0", "1/12/650/100/1", "0/12/300/100/0"])
def test_a_long_name_never_cuts_a_friends_figures_short(launch, language, figures):
    newton = launch("--language", language, "--code", f"9EGH9-Q7Q64 [{figures}] \xabAlexandra Maria\xbb")
    for taps in ([], [*BALLS, "Guess"], ["Details"]):
        newton.tap(*taps)
        texts = (each for each in newton.pad.layout().walk() if isinstance(each.node, Text))
        (told,) = (each for each in texts if "\u2026" in each.node.label or "Alexandra" in each.node.label)
        assert "Al" in told.node.label
        assert newton.canvas.width_of(told.node.label) <= told.rect.width, told.node.label
