"""Who did best: names in results, and a whole chat in Find."""

import random

import pytest

from game.rules import RICOCHET, parse_code
from game.rules.codes.challenge import Challenge, signed
from game.rules.codes.chats import Entrant, read_chat
from game.rules.codes.findings import find_after_hash, find_in
from game.rules.short_code import grouped
from tests.driver import BALLS, LANGUAGES, code_of, port
from tests.helpers.storage import Storage

CODE = "9EGH9-Q7Q64"


def line(name, points, shots=7, code=CODE, more=""):
    return signed(f"Black Box: 4 of 4 balls, {shots} shots (par 6), 1:12, {points} points{more}. Code {code}", name)


def paste(newton, text):
    newton.clipboard.text = text
    newton.tap("Find", "Paste")


def table(newton):
    return [(place, each.name, each.result.points) for place, each in newton.scene.rows]


@pytest.mark.parametrize("address", ["", "https://example.org/"])
@pytest.mark.parametrize("name", ["Zo\xeb K.", "X00H9-YHV3F", "[1/1/999/1/0]", "<b>50%</b> #1", "\u674e\U0001f600"])
def test_a_result_carries_its_players_name_which_is_only_ever_a_name(launch, name, address):
    newton = launch("--player", name, "--code", code_of(), address=address)
    newton.tap(port("T0"), *BALLS, "Guess", "Send", "Copy Result")
    found = find_in(newton.clipboard.text)
    assert (found.name, found.puzzle.code, found.challenge.points) == (
        name,
        code_of(),
        newton.scene.sitting.saved.ending.points,
    )
    assert read_chat(newton.clipboard.text) == {found.puzzle: [Entrant(name, found.challenge)]}
    if address:
        assert find_after_hash(newton.clipboard.text.partition(address)[2][1:]) == found


@pytest.mark.parametrize("code", [code_of(), code_of(rules=RICOCHET)])
def test_results_in_every_language_are_ranked_together(launch, code):
    chat = []
    for shots, language in enumerate(LANGUAGES, start=1):
        friend = launch("--player", language, "--language", language, "--code", code, folder=Storage())
        friend.tap(*map(port, ["T0", "T1", "T2", "B4"][:shots]), *BALLS)
        friend.key("g", "ctrl+c")
        chat.insert(0, f"[29/12/2026, 10:1{shots}] someone: {friend.clipboard.text}\n\xab bravo \xbb")
    newton = launch()
    paste(newton, "\n".join(chat))
    assert [(place, name) for place, name, _ in table(newton)] == list(enumerate(LANGUAGES, start=1))
    assert "taken on trust" in newton.words
    newton.tap("Play")
    assert newton.scene.sitting.saved.challenge.turns == 1


CHAT = [line("Ann", 600), line("Ben", 700, more=", assisted"), line("", 600, 6), line("Cy", 600), "well done!"]
RANKED = [(1, "Ben", 700), (2, "", 600), (3, "Ann", 600), (3, "Cy", 600)]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(CHAT),
        "\n".join([line("Cy", 790, 1, more=", played before"), *CHAT[:2], CHAT[2], "\xab bravo \xbb", *CHAT[3:]]),
        "\ufeff" + "\r\n".join(CHAT),
        " ".join(CHAT).replace(" ", "\xa0 "),
        "\n".join(CHAT).replace(", ", ",\n> ").replace("9EGH9-", "9egh9-\n> "),
        "\n".join(
            [*CHAT, f"> {CHAT[0]}", line("ANN", 600), f"> {line('', 600)}", line("Cy", 790, 1, more=", played before")]
        ),
    ],
)
def test_a_chat_is_ranked_however_it_was_pasted_and_repeats_count_once(newton, text):
    paste(newton, text)
    assert table(newton) == RANKED
    assert [each.result.assisted for _, each in newton.scene.rows] == [True, False, False, False]
    newton.tap("Send", "Print Table")
    assert "<td>1</td><td>Ben, assisted</td><td>700</td>" in newton.tray.files["newton-results.html"].decode()


def test_this_newtons_players_are_among_them_by_their_first_go_and_only_once(launch):
    copied = []
    for name, balls in (("Dee", BALLS), ("Eve", BALLS[:1]), ("Eve", BALLS)):
        newton = launch("--player", name, "--code", code_of())
        newton.tap(port("T0"), *balls)
        newton.key("g", "g", "ctrl+c")
        copied.append(newton.clipboard.text)
    newton = launch("--player", "Fay")
    paste(newton, "\n".join([line("Ann", 600), copied[0], copied[2]]))
    assert [(each.name, each.is_here, each.result.won) for _, each in newton.scene.rows] == [
        ("Dee", True, True),
        ("Ann", False, True),
        ("Eve", True, False),
    ]


def test_of_several_codes_find_asks_which_though_parse_code_still_refuses(newton):
    text = "\n".join([line("Zed", 500, code="X00H9-YHV3F"), *CHAT, f"and try {code_of([(0, 0)])}"])
    with pytest.raises(ValueError, match="3 different"):
        parse_code(text)
    paste(newton, text)
    assert "Which one?" in newton.words
    assert newton.labels == ["1 ball", "4 balls (9EG): 4 results", "4 balls (X00): 1 result"]
    newton.tap(newton.labels[1])
    assert table(newton) == RANKED
    newton.tap("Close", "Clear", "Paste")
    newton.tap(newton.labels[0], "Open")
    assert newton.round.puzzle.layout.balls == {(0, 0)}


@pytest.mark.parametrize("results", [100, 101])
def test_a_long_chat_ranks_up_to_a_hundred(newton, results):
    points = random.Random(1).sample(range(100, 800), results)
    paste(newton, "".join(f"{'so what did you get? ' * 20}\n{line(f'Pupil {each}', each)}\n" for each in points))
    if results > 100:
        assert "101 results" in newton.words and "up to 100" in newton.words
    else:
        newton.tap(*["Down"] * 7)
        assert [row[2] for row in table(newton)] == sorted(points, reverse=True)
        assert f"Pupil {min(points)}" in newton.words


def test_a_challenge_that_is_played_again_gets_a_verdict(launch):
    for verdict in ("You beat your friend!", "You won, on a replay."):
        newton = launch("--code", line("Ann", 600))
        newton.tap(port("T0"), *BALLS, "Guess")
        assert verdict in newton.words and "Ann: 600 points" in newton.words
    assert find_in(line("", 600)).challenge == Challenge(True, 7, 600, 72)


def test_one_result_is_ranked_among_a_household_where_a_new_name_counts_once_and_the_hider_not_at_all(launch):
    newton = launch("--player", "Ann", "--code", code_of())
    newton.tap(port("T0"), *BALLS, "Guess", "Send", "Copy Result", "Names", "Players", "change")
    newton.type("a")
    newton.tap("Done")
    teacher = launch("--player", "Teacher", "--game", "sandbox")
    teacher.tap("Clear", *BALLS, "Hide", "Pass It On", *BALLS, "Guess")
    paste(teacher, newton.clipboard.text)
    assert [name for _, name, _ in table(teacher)] == ["Anna"]


def test_past_a_hundred_puzzles_the_newest_is_still_first_and_a_daily_has_its_day(newton):
    codes = [code_of([divmod(number, 8)]) for number in range(60)]
    codes += [code_of([divmod(number, 8), (7, 7)]) for number in range(60)]
    daily = line("Ann", 600).replace("Black Box", "Black Box 2026-12-29")
    paste(newton, "\n".join([*(line("Ann", 100, code=grouped(code)) for code in codes), daily]))
    assert len(newton.labels) == 121 and newton.labels[0] == "Daily, 29 Dec: 1 result"


@pytest.mark.parametrize("friend", ["Ben", ""])
@pytest.mark.parametrize("is_sent", [True, False])
def test_a_friend_whose_result_equals_yours_is_ranked_beside_you(newton, friend, is_sent):
    newton.tap(port("T0"), *BALLS, "Guess")
    mine = newton.scene.shareable().result()
    if is_sent:
        newton.tap("Send", "Copy Result", "Skip")
    paste(newton, "\n".join([line("Ann", 100), signed(mine, friend), *[mine] * is_sent]))
    assert [row[:2] for row in table(newton)] == [(1, "Player 1"), (1, friend), (3, "Ann")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["BO", ""])
def test_a_player_with_no_name_is_asked_for_one_at_the_first_copy_only(launch, name, language):
    newton = launch("--language", language, "--code", code_of())
    newton.tap(port("T0"), *BALLS, "Guess", "Send", "Copy Result")
    newton.down((120, 300))
    newton.up((120, 300))
    assert not newton.clipboard.text
    newton.write(name)
    newton.key("return")
    assert find_in(newton.clipboard.text).name == newton.household.current.name == name
    later = launch()
    later.key("ctrl+c")
    assert find_in(later.clipboard.text) == find_in(newton.clipboard.text)


def test_a_friends_link_to_a_puzzle_that_you_have_played_says_at_once_who_won(newton, launch):
    newton.tap(port("T0"), *BALLS, "Guess")
    for _ in range(25):  # past the recent games
        newton.tap("New Game", (0, 0), "Give Up", "Give Up")
    newton.shell.on_link(f"{CODE}/1/5/120/60/0/Ann")
    newton.settle()
    assert all(words in newton.words for words in ("You beat your friend!", "Yours: ", "Ann: 120 points"))
    paste(later := launch(), line("Ann", 9000))
    assert "Your friend wins." in later.words
