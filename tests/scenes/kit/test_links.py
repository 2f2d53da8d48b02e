"""What follows the # of the Newton's address, and the links that Copy makes there."""

import random

import pytest

from game.rules import BLACK_BOX, RICOCHET, Setup, parse_code
from game.rules.codes.challenge import Challenge, Invitation
from game.rules.codes.findings import find_after_hash, find_in, link_to
from game.rules.lgame.position import LPosition
from game.solver.deals.fair import deal_by_chance
from tests.driver import BALLS, LANGUAGES, code_of
from tests.helpers.storage import Storage

ADDRESS = "https://example.org/club-2026/newton/"
POSITION = "NMM..OM..OM..OON"


def test_every_link_opens_what_it_was_made_of_wherever_it_is_pasted():
    rng = random.Random(25)
    findings = [LPosition.parse(POSITION), LPosition.parse(POSITION[::-1]), LPosition.parse("MM.NMO..MO.N.OO.")]
    for _ in range(40):
        setup = Setup(rng.choice([BLACK_BOX, RICOCHET]), rng.randint(5, 16), rng.randint(5, 16), rng.randint(1, 6))
        result = Challenge(rng.random() < 0.5, rng.randrange(65), rng.randrange(9999), rng.randrange(10**6), True)
        findings.append(Invitation(deal_by_chance(setup, rng), rng.choice([None, result])))
    for found in findings:
        link = link_to(ADDRESS, found)
        assert find_after_hash(link.partition("#")[2]) == found
        for text in (link, link.lower(), f"Try {link}.", f"\ufeff<{link}>\r\n", f"[this one]({link}), please"):
            assert find_in(text) == found, text


@pytest.mark.parametrize("fragment", [POSITION, "nmm./.om./.om./.oon", "NMM.%20.OM.%20.OM.%20.OON"])
def test_a_position_may_be_typed_into_the_address_as_find_takes_it(fragment):
    assert find_after_hash(fragment) == LPosition.parse(POSITION)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_result_copied_on_the_web_opens_as_a_challenge_from_its_link_alone(launch, language):
    newton = launch("--code", code_of(), "--language", language, address=ADDRESS)
    newton.tap(*BALLS, "Guess", pause=3)
    newton.tap("Find", "Send", "Copy Result", "Skip")
    _score, link = newton.clipboard.text.split("\n")
    assert link.startswith(f"{ADDRESS}#") and newton.clipboard.text.count("9EGH9") == 1
    assert find_in(link) == find_in(newton.clipboard.text) and find_in(link).challenge.won
    friend = launch(folder=Storage())
    friend.shell.on_link(link.partition("#")[2])
    assert friend.scene.sitting.saved.challenge == find_in(link).challenge


def test_on_the_web_copy_code_gives_a_link_which_the_desktop_opens(launch):
    newton = launch("--code", code_of(), address=ADDRESS)
    newton.tap("Find", "Send", "Copy Code")
    assert newton.clipboard.text.startswith(f"{ADDRESS}#")
    desktop = launch(folder=Storage())
    desktop.clipboard.text = newton.clipboard.text
    desktop.tap("Find", "Paste", "Open")
    assert desktop.round.puzzle == parse_code(code_of())


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("X00H9-YHV3G", "typo"),
        ("%3Cb%3Ebold%3C/b%3E", "never '<'"),
        ("%ff%00{0}", "link can't be opened"),
        ("NMMxxOMxxOMxxOOO", "don't make an L"),
        ("A" * 30_000, "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_is_told_as_find_tells_it_and_the_game_stays(newton, fragment, words):
    before = newton.round
    newton.shell.on_link(fragment)
    assert words in newton.words
    newton.tap("Close")
    assert newton.round == before
