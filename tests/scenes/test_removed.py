"""Removed players: bringing them back, erasing them, and their staying away."""

from pathlib import PurePath

import pytest

from game.saves.prefs import HOLD_MS, SOUND
from tests.driver import code_of, port
from tests.scenes.test_backups import back_up, contents, offer
from tests.scenes.test_full_disk import remove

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
    offer(newton, back_up(newton))
    assert "It holds 1 removed player too." in " ".join(newton.texts) and "1 removed player" in newton.words
    newton.tap("Cancel", "Done", "Names", "Removed Players", "erase")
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


def test_a_removed_first_player_stays_away_though_the_others_cannot_be_listed(newton, launch, monkeypatch):
    remove(newton, 0)
    listing = newton.store.listing

    def refuse(folder):
        if folder == PurePath("players"):
            raise PermissionError
        return listing(folder)

    with monkeypatch.context() as patch:
        patch.setattr(newton.store, "listing", refuse)
        assert names(launch()) == [""]
    assert names(launch()) == ["Ben"]


def test_an_erased_first_player_stays_away_though_their_mark_is_damaged(newton, launch):
    remove(newton, 0)
    newton.tap("Removed Players", "erase", "Erase")
    newton.store.files[PurePath("player.json")] = b"{"
    assert names(launch()) == names(launch()) == ["Ben"]


def test_erasing_never_follows_a_link(launch, tmp_path):
    (elsewhere := tmp_path / "documents").mkdir()
    (elsewhere / "taxes.json").write_text("{}")
    (home := tmp_path / "saves" / "removed" / "0002-00000000-abcd").mkdir(parents=True)
    try:
        (home / "notes").symlink_to(elsewhere)
    except OSError:
        pytest.skip("making a link takes a privilege here")
    launch(folder=tmp_path / "saves").tap("Names", "Removed Players", "erase", "Erase")
    assert not home.exists() and (elsewhere / "taxes.json").exists()
