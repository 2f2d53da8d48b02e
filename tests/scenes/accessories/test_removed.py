"""Removed players: bringing them back, erasing them, and their staying away."""

import pytest

from game.saves.prefs import HOLD_MS, SOUND
from tests.driver import code_of, port
from tests.helpers.backups import back_up, contents, remove

NAMES = ["Ann", "Ben"]


@pytest.fixture
def newton(launch):
    for name in NAMES:
        newton = launch("--player", name, "--code", code_of())
        newton.prefs.set(HOLD_MS, 750)
        newton.prefs.set(SOUND, False)
        newton.tap(port("T0"))
    return newton


def names(newton):
    return sorted(member.name for member in newton.household.members)


@pytest.mark.parametrize("place", [0, 1])
def test_one_is_brought_back_whole_and_goes_on_saving(newton, launch, place):
    for _ in range(2):
        remove(newton, [member.name for member in newton.household.members].index(NAMES[place]))
        newton.tap("Removed Players", "bring back")
        assert names(newton) == NAMES and "Removed Players" not in newton.labels
        newton.tap("Close")
    newton.tap("Names", NAMES[place], port("T2"))
    later = launch()
    assert (later.household.current.name, later.round.shots, later.prefs[HOLD_MS]) == (NAMES[place], 2, 750)


@pytest.mark.parametrize("place", [0, 1])
def test_backups_say_that_they_hold_one_until_they_are_erased(newton, launch, place):
    remove(newton, place)
    newton.tap("Close")
    back_up(newton)
    assert "It holds 1 removed player too." in " ".join(newton.texts)
    newton.tap("Names", "Removed Players", "erase")
    newton.key("return")
    assert newton.household.removed
    newton.tap("erase", "Erase", "Close")
    newton.tray.files.clear()
    everything = b"".join(contents(back_up(newton)).values())
    assert NAMES[place].encode() not in everything and everything.count(b"fire T0") == everything.count(b": 750") == 1
    assert names(later := launch()) == [NAMES[1 - place]] and not later.prefs[SOUND]


def test_a_name_that_has_been_taken_since_must_be_freed_first(newton, launch):
    remove(newton, 1)
    newton = launch("--player", "ben")
    newton.tap("Names", "Removed Players", "bring back")
    assert "Rename them first" in newton.words and names(newton) == ["Ann", "ben"]


def test_an_unnamed_first_player_comes_back_with_the_name_and_place_that_they_had(launch):
    launch("--code", code_of()).tap(port("T0"))
    for name in NAMES:
        newton = launch("--player", name)
    remove(newton, 0)
    newton.tap("Removed Players")
    assert "Player 1" in newton.words
    newton.tap("bring back")
    assert [label for label in newton.labels if label != "change"][:3] == ["Player 1", *NAMES]
    assert launch("--player", "Player 1").round.shots == 1


@pytest.mark.parametrize("place", [0, 1])
def test_one_who_is_brought_back_still_has_their_tally(newton, launch, place):
    newton.tap("Extras", "L Game", "For Two", "Striped", "Ann", "Play")
    newton.lose_l()
    newton.tap("Close")
    remove(newton, place)
    newton.tap("Removed Players", "bring back")
    (again := launch("--player", "Ben")).tap("For Two")
    assert "Ben 0, Ann 1, drawn 0." in again.words
