"""Back Up, Restore's question, and zips that are bad."""

import json
import random
import struct
from io import BytesIO
from pathlib import PurePath
from zipfile import ZIP_BZIP2

import platformdirs
import pygame
import pytest

from game.newton.host.desktop import Downloads
from game.saves import backup
from game.saves.document import TooNew, pack
from game.saves.prefs import LANGUAGE
from game.work import finish
from scenes.apps import CODECS
from tests.driver import Driver, code_of, port
from tests.helpers.backups import (
    SAMPLES,
    back_up,
    contents,
    is_ben_at_play,
    names,
    offer,
    played,
    remove,
    restore,
    zip_of,
)
from tests.helpers.browser import Browser
from tests.helpers.storage import FULL, Storage

FROZEN = SAMPLES / "backup-1.zip"
LABEL = {"backup.json": pack("backup", {"made": "1993-08-02T10:10:00+00:00", "saves": 1})}


@pytest.mark.parametrize("made", ["now", "by version 1", "by version 2", "and zipped again"])
def test_restore_says_what_it_adds_asks_takes_nothing_away_and_adds_it_once(cy, launch, zipped, made):
    if made.startswith("by"):
        zipped = (SAMPLES / f"backup-{made[-1]}.zip").read_bytes()
    elif made == "and zipped again":
        extras = {"__MACOSX/newton/._prefs.json": b"\0", "newton/.DS_Store": b"\0", "newton/playing/": b""}
        extras |= {f"newton/{PurePath(name).parent}/._{PurePath(name).name}": b"\0" for name in contents(zipped)}
        files = {f"newton/{name}": data for name, data in contents(zipped).items()} | extras
        zipped = zip_of({f"Downloads/{name}": data for name, data in files.items()})
    offer(cy, zipped)
    facts = ("2 Aug 1993", "2 players: Ann, Ben", "1 finished game", "1 game under way", "1 note")
    assert all(fact in cy.words for fact in facts) and names(cy) == ["Cy"] and "left out" not in cy.words
    before = cy.storage.bodies
    cy.tap("Restore")
    assert before.items() <= cy.storage.bodies.items() and not cy.storage.files
    assert names(cy) == ["Cy", "Ann", "Ben"] and cy.round.shots == 2 and not cy.prefs[LANGUAGE]
    offer(cy, zipped)
    assert "here already" in cy.words and cy.labels == ["Close"]
    assert is_ben_at_play(launch())


def test_a_new_newton_becomes_the_backups_with_its_preferences_and_no_question(launch, zipped):
    restore(newton := launch(), zipped)
    assert names(newton) == ["Ann", "Ben"] and newton.prefs[LANGUAGE] == "de" and is_ben_at_play(newton)


def test_a_player_who_was_removed_or_erased_since_comes_back(launch, zipped):
    restore(newton := launch(), zipped)
    for erases in (False, True):
        remove(newton, 1)
        newton.tap(*["Removed Players", "erase", "Erase"] * erases, "Close")
        restore(newton, zipped)
        assert names(newton) == ["Ann", "Ben"] and not newton.household.removed and is_ben_at_play(newton)


@pytest.mark.parametrize("fault", ["its ending", "its day", "its depth"])
def test_a_game_dated_9999_or_a_path_1500_deep_is_left_out_and_that_is_said(launch, zipped, fault):
    files = contents(zipped)
    ((path, game),) = ((path, json.loads(data)) for path, data in files.items() if "/finished/" in path)
    game["ending"]["name"] = "99991231-000000-000000-0a1b2c3d"
    game["ending"]["date"] = "9999-12-31T00:00:00+00:00" if fault == "its ending" else game["ending"]["date"]
    game["day"] = "9999-12-31" if fault == "its day" else None
    files[path.replace("/finished/", "/finished/" + "a/" * (1500 if fault == "its depth" else 1))] = json.dumps(game)
    offer(newton := launch(), zip_of(files))
    assert "1 save can't be read, and is left out" in newton.words
    newton.tap("Restore")
    assert played(launch("--player", "Ann")) == 1


def test_return_does_not_restore(cy, zipped):
    offer(cy, zipped)
    cy.key("return")
    assert names(cy) == ["Cy"]


def test_a_restore_that_does_not_fit_changes_nothing_and_holds_up_no_later_move(host, zipped):
    (newton := host.open(code_of())).household.rename(newton.household.current, "Cy")
    offer(newton, zipped)
    host.fill(True)
    newton.tap("Restore")
    assert "storage is full. Nothing has changed." in newton.words and not newton.saves.waiting
    host.fill(False)
    newton.tap("Close", *["Close"] * (not isinstance(newton, Browser)), port("T0"), pause=2)
    assert names(later := host.open()) == ["Cy"] and later.round.shots == 1


def test_a_backup_holds_what_a_full_disk_has_kept_from_the_saves(cy):
    cy.storage.error = FULL
    cy.tap((5, 5))
    cy.wait(2)
    assert "Can't save" in cy.words
    cy.tap("Close", "Guess", "New Game", port("T3"))
    restore(elsewhere := Driver(Storage()), back_up(cy))
    elsewhere.tap("Back to Your Game")
    assert elsewhere.round == cy.round and played(elsewhere) == 1


def test_a_browser_is_not_said_to_have_downloaded_what_it_may_have_refused():
    web = Browser()
    web.tap("Extras", "Prefs", "Back Up")
    assert "asked to download" in web.words and "backed up" not in web.words


def with_a_false_size(zipped, size):
    place = zipped.rindex(b"PK\1\2") + 24
    return zipped[:place] + struct.pack("<I", size) + zipped[place + 4 :]


GAME = {"playing/a.json": b"{}" * 500}


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (b"", "not a Newton's backup"),
        (b"Dear diary", "not a Newton's backup"),
        (zip_of({"holiday.jpg": b"x"}), "not a Newton's backup"),
        (zip_of({"backup.json": b'{"tables": []}'}), "not a Newton's backup"),
        (zip_of(LABEL | GAME, ZIP_BZIP2), "not a Newton's backup"),
        (zip_of({f"{each}/backup.json": LABEL["backup.json"] for each in "ab"}), "several backups"),
        (zip_of(LABEL | GAME)[:-30], "damaged"),
        (with_a_false_size(zip_of(LABEL | GAME), 10), "damaged"),
        (with_a_false_size(zip_of(LABEL | GAME), 256 << 20), "at most 256 MiB"),
        (zip_of({"backup.json": b'{"format": "backup", "version": 3}'}), "newer version"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_by_its_cause_and_changes_nothing(cy, bad, why):
    cy.tray.files = {"newton.zip": bad}
    cy.tap("Extras", "Prefs")
    version = cy.storage.version
    cy.tap("Restore")
    assert why in cy.words and "Nothing has changed" in cy.words and cy.storage.version == version


def test_no_wrong_byte_gets_past_unless_the_files_are_as_they_were(zipped):
    rng, refused = random.Random(1), 0

    def read(data):
        _made, found = finish(backup.read_backup(CODECS, len(data), lambda: BytesIO(data)))
        return found.members, found.records

    sound = read(zipped)
    for _ in range(1500):
        place = rng.randrange(len(zipped))
        try:
            assert read(zipped[:place] + rng.randbytes(1) + zipped[place + 1 :]) == sound
        except (OSError, TooNew):
            refused += 1
    assert refused > 1000


def test_a_name_that_a_wrong_byte_has_made_a_hidden_one_is_damage(cy, zipped):
    place = zipped.rindex(b"/finished/") + 1
    offer(cy, zipped[:place] + b"." + zipped[place + 1 :])
    assert "damaged" in cy.words


def test_a_folder_too_large_to_restore_is_not_backed_up(cy, monkeypatch):
    monkeypatch.setattr(backup, "MOST_FILES", 2)
    cy.tap("Extras", "Prefs", "Back Up")
    assert "could not be made" in cy.words and not cy.tray.files


@pytest.mark.parametrize("name", ["../a.json", "notes/../../a.json", "/etc/a.json", "players/../notes/a.json"])
def test_a_path_that_would_leave_a_folder_is_in_no_later_backup(cy, name):
    offer(cy, zip_of(LABEL | {name: (SAMPLES / "note-1.json").read_bytes()}))
    cy.tap(*["Yes", "Restore"] if "Yes" in cy.labels else ["Close"], "Close")
    assert not any(".." in path or path.startswith("/") for path in contents(back_up(cy)))


def test_several_backups_are_listed_and_none_says_where_to_put_one(cy, zipped):
    cy.tap("Extras", "Prefs", "Restore")
    assert "no backup in Downloads" in cy.words
    cy.tray.files = {"newton-old.zip": zipped, "newton-new.zip": b""}
    cy.tap("Close", "Restore")
    assert cy.labels == ["newton-new.zip", "newton-old.zip"]
    cy.tap("newton-old.zip", "Restore")
    assert is_ben_at_play(cy)


def test_a_backup_can_be_dropped_on_the_window(tmp_path):
    newton = Driver(tmp_path)
    newton.send(pygame.DROPFILE, file=str(tmp_path / "gone.zip"))
    newton.settle()
    assert "No such file" in newton.words
    newton.send(pygame.DROPFILE, file=str(FROZEN))
    newton.settle()
    newton.tap("Restore")
    assert is_ben_at_play(newton)


def test_downloads_overwrites_nothing_and_offers_only_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    tray, offers = Downloads(), []
    assert [tray.put_out("newton.zip", data) for data in (b"1", b"22")] == ["newton.zip", "newton-2.zip"]
    tray.put_out("holiday.zip", b"")
    tray.ask_for_backups(offers.extend)
    assert {(each.name, each.size) for each in offers} == {("newton.zip", 1), ("newton-2.zip", 2)}
