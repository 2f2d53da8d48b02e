import pickle
import random
import re
from hashlib import sha1

import pytest

from game.rules import BLACK_BOX, RICOCHET, Layout, Setup, parse_code, short_code
from game.rules.codes.parsing import MAX_MESSAGE_LENGTH, mend
from game.rules.grades import Grade
from game.rules.grid import most_balls
from game.rules.puzzle import RangedSetup, puzzle_of
from game.rules.short_code import ALPHABET, grouped
from game.solver.deals.fair import deal_by_chance
from scenes.kit.text.refusals import what_is_wrong
from tests.driver import BALLS, port
from tests.helpers.boards import any_puzzle

# Frozen: these codes have been released, and must open for ever.
VERSION_1 = {
    "9EGH9Q7Q64": puzzle_of(BLACK_BOX, Layout(8, 8, frozenset(BALLS))),
    "0SHS6000": puzzle_of(RICOCHET, Layout(4, 5, frozenset({(3, 4)}))),
    "G3MSQ2EB1R0T6RGT8N78SFZWY5": puzzle_of(
        RICOCHET, Layout(16, 16, frozenset({(n % 16, n * n % 15) for n in range(20)}))
    ),
}
VERSION_3 = {
    "4MCNDJ3T1W0TXWTG": puzzle_of(
        BLACK_BOX, Layout(8, 8, frozenset(BALLS)), given=frozenset(map(port, ["T1", "B4", "R7"])), grade=Grade.EXPERT
    )
}
VERSION_2 = {
    "EM2KJW8SNTYZ80": puzzle_of(BLACK_BOX, Layout(8, 8, frozenset(BALLS)), range(3, 7)),
    "3DCTXRG87G38QKB320": puzzle_of(
        RICOCHET, Layout(8, 8, frozenset(BALLS)), given=frozenset(map(port, ["T1", "B4", "R7"])), grade=Grade.MEDIUM
    ),
}


def tatham_id(head, *plain):
    def mask(half, key):
        stream = sha1(key + b"0").digest() + sha1(key + b"1").digest()
        return bytes(byte ^ stream[place] for place, byte in enumerate(half))

    first, second = bytes(plain[: len(plain) // 2]), bytes(plain[len(plain) // 2 :])
    first = mask(first, second)
    return f"{head}:{first.hex()}{mask(second, first).hex()}"


@pytest.mark.parametrize("code", VERSION_1)
def test_released_codes_still_open(code):
    assert parse_code(code) == VERSION_1[code]


def test_any_puzzle_comes_back_from_its_code_however_it_is_typed():
    rng = random.Random(2)
    for puzzle in (any_puzzle(rng) for _ in range(200)):
        misread = puzzle.code.replace("0", "O").replace("1", "l")
        for typed in (puzzle.code, grouped(puzzle.code).lower(), f"\ufeff {' '.join(puzzle.code)}\r\n", misread):
            assert parse_code(typed) == puzzle


@pytest.mark.parametrize("balls", range(1, 17))
def test_an_eight_by_eight_code_is_short(balls):
    rng = random.Random(balls)
    assert all(len(deal_by_chance(Setup(RICOCHET, 8, 8, balls), rng).code) <= 16 for _ in range(30))


def test_no_single_slip_of_the_hand_opens_another_puzzle():
    rng = random.Random(3)
    for code in (any_puzzle(rng, largest=8).code for _ in range(3)):
        for place in range(len(code)):
            head, tail = code[:place], code[place + 1 :]
            slips = {head + letter + tail for letter in rng.sample(ALPHABET, 8)}
            slips |= {head + tail, head + "7" + code[place:], head + tail[:1] + code[place] + tail[1:]}
            for slip in slips - {code}:
                with pytest.raises(ValueError, match=r"typo|character"):
                    parse_code(slip)


def test_a_typo_is_pointed_out():
    with pytest.raises(ValueError, match="character 4, the X"):
        parse_code("9EGX9-Q7Q64")


def test_a_code_from_a_later_release_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(short_code, "VERSION", 1)
        with pytest.raises(ValueError, match="newer version"):
            parse_code(next(iter(VERSION_2)))


def test_a_tatham_id_takes_its_fields_in_any_order_with_defaults():
    puzzle = parse_code(" " + tatham_id("M9w6m1", 6, 8, 5, 7, 0, 1) + "\n")
    assert puzzle == puzzle_of(BLACK_BOX, Layout(8, 6, frozenset({(7, 5), (1, 0)})), range(1, 10))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("<b>", "never '<'"),
        ("Дмитрий", "only digits and letters"),
        pytest.param("x" * 10**6, "too long", id="a megabyte"),
        ("w8h8m5M5#42", "seed"),
        ("see https://example.org/blackbox.html#w8h8m5M5%2342", "seed"),
        ("ID: 9EGH9-Q7Q65 :)", "character 10, the 5"),
        ("TRY 9Egh9-q7q65", "character 10, the 5"),
        ("Try 9EGH9-Q7Q65 tonight", "character 10, the 5"),
        ("try 9egx9 q7q64, ok?", "character 4, the X"),
        ('"9EGX9-Q7Q64".', "character 4, the X"),
        ("9 E G X 9 Q 7 Q 6 4", "character 4, the X"),
        ("Code 9EGH9-Q7Q6", "too few"),
        ("Code 9EGH9-Q7Q6U", "never 'U'"),
        ("Black Box 2026-12-22: 3 of 3 balls, 1:05. Code 9EGX9-Q7Q64", "character 4, the X"),
        ("Black Box 2026-12-22: 3 of 3 balls, 9 shots (par 7), 1:05, 593 points.", "no puzzle code"),
        ("Game ID: w6h9m4M4:adb1ec549c02e98feb7", "cut short"),
        ("9EGH9-Q7Q64 or 0SHS-6000", "2 different puzzles"),
        ("w6h9m4M4:adb1ec549c02e98feb7a\n9EGH9-Q7Q64", "2 different puzzles"),
        ("See you at 8: it's #1 on my list", "no puzzle code"),
        ("https://example.org/blackbox.html", "no puzzle code"),
        ("x8h8:abcd", "starts like"),
        ("w8h8:xyz", "0-9 and a-f"),
        ("w8h8:abc", "cut short"),
        (tatham_id("w9h8m1M1", 8, 8, 0, 0), "not those of a board"),
        (tatham_id("m2M3", 8, 8, 0, 0), "promises 2 to 3"),
        (tatham_id("m2M2", 8, 8, 1, 1, 1, 1), "twice"),
        (tatham_id("m1M1", 8, 8, 8, 1), "off the board"),
        (tatham_id("w20m1M1", 20, 8, 0, 0), "4 to 16"),
        (tatham_id("m0M1", 8, 8), "1 to 16"),
    ],
)
def test_a_bad_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        parse_code(text)
    assert re.search(cause, what_is_wrong(refusal.value))
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)


RESULT = "Black Box 2026-12-22: 3 of 3 balls, 9 shots (par 7), 1:05, 593 points. Code {}"
MESSAGES = [
    "{}--good luck",
    "code-{}",
    "\u8bd5\u8bd5{}\u5427",
    "Code {}",
    '"{}".',
    "\u200e{}",
    "({})",
    "*{}*",
    "Try {}\u2014it took ages",
    "{0} - yes, {0}!",
    RESULT,
]


@pytest.mark.parametrize("message", MESSAGES)
def test_the_one_code_in_a_message_opens(message):
    rng = random.Random(4)
    for puzzle in (any_puzzle(rng) for _ in range(40)):
        code = grouped(puzzle.code)
        for written in (code, code.lower(), puzzle.code, code.replace("-", " "), code.replace("-", "-\r\n> ")):
            assert parse_code(message.format(written)) == puzzle


def test_a_result_line_opens_wherever_a_mailer_breaks_it():
    line = RESULT.format("9EGH9-Q7Q64") + " beat that :)"
    for place in range(len(line)):
        assert parse_code(f"{line[:place]}\r\n{line[place:]}") == VERSION_1["9EGH9Q7Q64"]


@pytest.mark.parametrize(
    "message",
    [
        "https://example.org/blackbox.html#w6h9m4M4:adb1ec549c02e98feb7a",
        "<https://example.org/blackbox.html#w6h9m4M4%3Aadb1ec549c02e98feb7a>.",
        "https://example.org/?to=blackbox.html%23w6h9m4M4%3Aadb1ec549c02e98feb7a",
        "Try w6h9m4M4: adb1ec549c02e98feb7a",
        "ID: W6H9M4M4:ADB1EC549C02E98FEB7A",
        "w6h9m4m4:adb1ec549c02e98feb7a\nface it, you can't",
        "> Try w6h9m4M4:adb1ec549\r\n> c02e98feb7a tonight",
    ],
)
def test_a_tatham_id_opens_from_a_link_or_a_message(message):
    assert parse_code(message).layout.balls == {(7, 3), (8, 0), (6, 5), (4, 3)}


def test_a_message_may_be_as_long_as_the_limit():
    message = ("We met on 12 May, and had 3 games. " * 600)[: MAX_MESSAGE_LENGTH - 12] + " 9EGH9-Q7Q64"
    assert parse_code(message) == VERSION_1["9EGH9Q7Q64"]
    with pytest.raises(ValueError, match="20,001 characters, of 20,000"):
        parse_code(message + "!")


@pytest.mark.parametrize(("code", "puzzle"), (VERSION_2 | VERSION_3).items())
def test_version_2_codes_open_and_any_one_wrong_character_is_caught(code, puzzle):
    assert puzzle.code == code and parse_code(f"Try {grouped(code).lower()}!") == puzzle
    for place, letter in ((place, letter) for place in range(len(code)) for letter in ALPHABET[::5]):
        if letter != code[place]:
            with pytest.raises(ValueError, match="typo"):
                parse_code(code[:place] + letter + code[place + 1 :])


def test_a_ranged_codes_length_tells_nothing_of_the_number_of_balls():
    rng = random.Random(1)
    for rows, cols in [(8, 8), (16, 16), *((rng.randint(4, 16), rng.randint(4, 16)) for _ in range(20))]:
        top = most_balls(rows, cols)
        setup = RangedSetup(BLACK_BOX, rows, cols, top, rng.randrange(1, top))
        puzzles = [deal_by_chance(setup, rng, count) for count in setup.counts]
        (length,) = {len(puzzle.code) for puzzle in puzzles}
        assert length <= (20 if (rows, cols) == (8, 8) else 28)
        assert all(parse_code(f"Code {grouped(puzzle.code)}.") == puzzle for puzzle in puzzles)


def test_any_given_rays_come_back_from_their_code():
    rng = random.Random(2)
    for puzzle in (any_puzzle(rng, largest=12, balls=8) for _ in range(100)):
        given = frozenset(rng.sample(puzzle.setup.ports, rng.randint(1, 16)))
        composed = puzzle_of(puzzle.setup.rules, puzzle.layout, given=given, grade=rng.choice(list(Grade)))
        assert parse_code(composed.code) == composed


@pytest.mark.parametrize("misread", [1, 2])
@pytest.mark.parametrize("seed", range(10))
def test_one_or_two_misread_characters_are_mended_from_their_runners_up(seed, misread):
    rng = random.Random(seed)
    code = any_puzzle(rng).code
    written, doubts = list(code), [{"X": 3.0, "Y": 4.0} for _ in code]
    for place in rng.sample(range(len(code)), misread):
        written[place] = "2" if code[place] != "2" else "3"
        doubts[place] = {code[place]: 1.0, "Y": 4.0}
    assert mend("".join(written), doubts) == code and mend(code, doubts) is None
