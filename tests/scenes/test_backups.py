import errno
import os
import random
import struct
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePath
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import platformdirs
import pygame
import pytest

from game.newton.host.desktop import Downloads
from game.saves import backup
from game.saves.disk.folder import DiskStore
from game.saves.document import pack
from game.saves.prefs import SOUND
from tests.browser import Browser
from tests.driver import BALLS, Driver, code_of, port
from tests.memory_store import MemoryStore

FROZEN = Path(__file__).parents[1] / "saves" / "samples" / "backup-1.zip"
LABEL = {"backup.json": pack("backup", {"made": "1993-08-02T10:10:00+00:00", "saves": 1})}


def zip_of(files, method=ZIP_DEFLATED):
    with ZipFile(zipped := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return zipped.getvalue()


def contents(zipped):
    with ZipFile(BytesIO(zipped)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def back_up(newton):
    newton.tap("Extras", "Prefs", "Back Up")
    told = newton.words
    newton.tap("OK", "Done")
    (name,) = newton.tray.files
    assert name in told
    return newton.tray.files[name]


def offer(newton, zipped):
    newton.tray.files = {"newton.zip": zipped}
    newton.tap("Extras", "Prefs", "Restore")
    if newton.showing == "PickList":
        newton.tap("From a zip...")


def saves(store):
    return {path: data for path, data in store.files.items() if path.parts[0] != "replaced"}


def set_aside(store):
    return [
        {path.relative_to(folder): data for path, data in store.files.items() if path.is_relative_to(folder)}
        for folder in store.folders
        if folder.parent.name == "replaced"
    ]


def two_players():
    """Ann has won a game. Ben is in one, in German, and has a note."""
    Driver(store := MemoryStore(), "--player", "Ann", "--code", code_of()).tap(port("T0"), *BALLS, "Guess")
    Driver(store, "--player", "Ben", "--game", "notepad").stroke([(30, 150), (60, 160), (90, 150)])
    newton = Driver(store, "--code", code_of([(2, 2)]))
    newton.tap(port("T2"), "Extras", "Prefs", "Language", "Deutsch", "Done")
    return newton


@pytest.fixture(scope="module")
def zipped():
    return back_up(two_players())


@pytest.fixture
def cy(launch):
    newton = launch("--player", "Cy", "--code", code_of([(5, 5)]))
    newton.tap(port("L1"), port("L2"), "Find", "Close")
    return newton


def is_ben_at_play(newton):
    names = [member.name for member in newton.household.members]
    return names == ["Ann", "Ben"] and newton.round.puzzle.code == code_of([(2, 2)]) and newton.round.shots == 1


@pytest.mark.parametrize("made", ["now", "by version 1", "and zipped again"])
def test_restore_shows_what_it_holds_asks_and_then_goes_on_from_there(cy, launch, zipped, made):
    if made == "by version 1":
        zipped = FROZEN.read_bytes()
    elif made == "and zipped again":
        extras = {"__MACOSX/newton/._prefs.json": b"\0", "newton/.DS_Store": b"\0", "newton/playing/": b""}
        extras |= {f"newton/{PurePath(name).parent}/._{PurePath(name).name}": b"\0" for name in contents(zipped)}
        files = {f"newton/{name}": data for name, data in contents(zipped).items()} | extras
        zipped = zip_of({f"Downloads/{name}": data for name, data in files.items()})
    offer(cy, zipped)
    assert all(fact in cy.words for fact in ("2 Aug 1993", "Ann, Ben", "1 finished game", "2 notes", "set aside"))
    assert cy.household.current.name == "Cy"
    cy.tap("Restore")
    assert is_ben_at_play(cy) and "Lösen" in cy.shown_labels and not any(path.name[0] == "." for path in cy.store.files)
    cy.tap(port("T3"))
    assert launch().round.shots == 2


def test_what_a_restore_replaces_is_set_aside_whole_and_can_be_restored_in_turn(cy, zipped):
    offer(cy, zipped)
    before = dict(cy.store.files)
    cy.tap("Restore")
    assert set_aside(cy.store) == [before] and PurePath("restoring") not in cy.store.folders
    cy.tap("Extras", "Prefs", "Restore")
    cy.tap(cy.labels[1], "Restore")
    assert saves(cy.store) == before and cy.household.current.name == "Cy" and cy.round.shots == 2


def test_return_does_not_restore(cy, zipped):
    offer(cy, zipped)
    cy.key("return")
    assert cy.showing == "PrefsSlip" and cy.household.current.name == "Cy"


def test_on_a_disk_only_our_own_files_are_packed_or_moved(launch, tmp_path, zipped):
    (tmp_path / "taxes.json").write_text("{}")
    newton = launch("--code", code_of())
    newton.tap(port("T0"))
    own = back_up(newton)
    assert {name.partition("/")[0] for name in contents(own)} == {"backup.json", "playing"}
    for each in (zipped, own):
        offer(newton, each)
        newton.tap("Restore")
    assert newton.round.puzzle.code == code_of() and len(newton.household.members) == 1
    assert {path.stem for path in tmp_path.iterdir()} == {"taxes", "newton", "playing", "replaced"}


@pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege there")
@pytest.mark.parametrize("is_relative", [True, False])
def test_links_hold_up_no_restore_and_are_in_what_it_set_aside(launch, tmp_path, zipped, is_relative):
    folder, synced = tmp_path / "saves", tmp_path / "synced"
    newton = launch("--code", code_of(), folder=folder)
    newton.tap(port("T0"), *BALLS, "Guess", "Extras", "Prefs", "Sound", "Done")
    newton.power_off()
    synced.mkdir()
    for path in (folder / "prefs.json", folder / "finished", *folder.glob("playing/*")):
        aim = path.rename(synced / path.name)
        path.symlink_to(os.path.relpath(aim, path.parent) if is_relative else aim)
    newton = launch(folder=folder)
    offer(newton, zipped)
    newton.tap("Restore")
    assert is_ben_at_play(newton) and not (folder / "restoring").exists()
    newton.tap("Extras", "Prefs", "Restore")
    newton.tap(newton.labels[1], "Restore")
    assert newton.round.is_over and newton.player.records.games["blackbox"].played == 1 and not newton.prefs[SOUND]


def test_a_backup_holds_what_a_full_disk_has_kept_from_the_folder(launch, tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    newton = launch("--code", code_of([(5, 5)]))
    newton.tap(port("L1"))
    newton.files.flush()
    monkeypatch.setattr(os, "fsync", refuse)
    newton.tap((5, 5))
    newton.files.flush()
    newton.frame()
    newton.tap("Close", "Guess", "New Game", port("T3"))
    elsewhere = Driver(MemoryStore())
    offer(elsewhere, back_up(newton))
    assert "1 finished game" in elsewhere.words
    elsewhere.tap("Restore")
    assert elsewhere.round == newton.round and len(elsewhere.files.listing(PurePath("playing"))) == 1


def test_a_browser_is_not_said_to_have_downloaded_what_it_may_have_refused():
    web = Browser()
    web.tap("Extras", "Prefs", "Back Up")
    assert "asked to download" in web.words and "backed up" not in web.words


def with_a_false_size(zipped, size):
    place = zipped.rindex(b"PK\1\2") + 24
    return zipped[:place] + struct.pack("<I", size) + zipped[place + 4 :]


GAME = {"playing/a.json": b"{}" * 500}
ESCAPES = ("../a.json", "playing/../../a.json", "/etc/a.json", "C:a.json", "playing\\..\\..\\a.json", "notes/D:a.json")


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
        (zip_of({"backup.json": b'{"format": "backup", "version": 2}'}), "newer version"),
        *((zip_of(LABEL | {name: b"{}"}), "leaves the data folder") for name in ESCAPES),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_by_its_cause_and_changes_nothing(cy, bad, why):
    cy.tray.files = {"newton.zip": bad}
    cy.tap("Extras", "Prefs")
    edits = len(cy.store.edits)
    cy.tap("Restore")
    assert why in cy.words and "Nothing has changed" in cy.words and len(cy.store.edits) == edits


def test_no_wrong_byte_gets_past_unless_the_files_are_as_they_were(zipped):
    rng, refused = random.Random(1), 0

    def read(data):
        work = backup.read_backup(len(data), lambda: BytesIO(data))
        try:
            while True:
                next(work)
        except StopIteration as done:
            return done.value.files

    sound = read(zipped)
    for _ in range(1500):
        place = rng.randrange(len(zipped))
        try:
            assert read(zipped[:place] + rng.randbytes(1) + zipped[place + 1 :]) == sound
        except backup.BadBackup:
            refused += 1
    assert refused > 1000


def test_a_folder_too_large_to_restore_is_not_backed_up(cy, monkeypatch):
    monkeypatch.setattr(backup, "MOST_FILES", 2)
    cy.tap("Extras", "Prefs", "Back Up")
    assert "could not be made" in cy.words and not cy.tray.files


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("fault", ["once", "for good", "dead"])
def test_a_restore_that_stops_at_any_step_leaves_all_the_old_or_all_the_new(cy, zipped, fault):
    outcomes = set()
    for step in range(1000):
        newton = Driver(store := cy.store.after_a_restart())
        offer(newton, zipped)
        before, start = dict(store.files), len(store.edits)

        def refuses(_edit, store=store, first=start + step + 1):
            if fault == "dead" and len(store.edits) >= first:
                raise PowerCut
            return len(store.edits) == first or (fault == "for good" and len(store.edits) > first)

        store.refuses = refuses
        with suppress(PowerCut):
            newton.tap("Restore")
        again = Driver(restarted := store.after_a_restart())
        outcomes.add(is_new := is_ben_at_play(again))
        assert is_new or saves(restarted) == before
        assert is_new or fault == "dead" or "Nothing has changed" in newton.words
        assert not is_new or set_aside(restarted) == [before]
        assert not ("is restored" in " ".join(newton.texts) and "yet to be" in " ".join(newton.texts))
        if len(store.edits) <= start + step:
            break
    assert outcomes == {True, False} and step > 20


def test_cancelling_a_restore_leaves_no_trace(cy, zipped):
    offer(cy, zipped)
    before = dict(cy.store.files)
    cy.tap("Restore", pause=0)
    cy.device.work(seconds=3 / 50_000)
    assert cy.store.files != before
    cy.key("escape")
    assert cy.store.files == before and cy.showing == "PrefsSlip"


def test_several_backups_are_listed_and_none_says_where_to_put_one(cy, zipped):
    cy.tap("Extras", "Prefs", "Restore")
    assert "no backup in Downloads" in cy.words
    cy.tray.files = {"newton-old.zip": zipped, "newton-new.zip": b""}
    cy.tap("OK", "Restore")
    assert cy.labels == ["newton-new.zip", "newton-old.zip"]
    cy.tap("newton-old.zip", "Restore")
    assert is_ben_at_play(cy)


def test_a_backup_can_be_dropped_on_the_window(tmp_path):
    newton = Driver(DiskStore(tmp_path))
    newton.send(pygame.DROPFILE, file=str(tmp_path / "gone.zip"))
    newton.settle()
    assert "No such file" in newton.words
    newton.send(pygame.DROPFILE, file=str(FROZEN))
    newton.settle()
    newton.tap("Restore")
    newton.power_off()
    assert is_ben_at_play(newton)


def test_downloads_overwrites_nothing_and_offers_only_ours(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    tray, offers = Downloads(), []
    assert [tray.put_out("newton.zip", data) for data in (b"1", b"22")] == ["newton.zip", "newton-2.zip"]
    tray.put_out("holiday.zip", b"")
    tray.ask_for_backups(offers.extend)
    assert {(each.name, each.size) for each in offers} == {("newton.zip", 1), ("newton-2.zip", 2)}
