"""The desktop's one file: damage, the spare copy, a newer release, other copies' locks, and real kills."""

import os
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import date, datetime

import pytest

import main
from game.store import database
from game.store.database import Database
from game.store.records import GAME, NEWTON, NOTE, PREF, ROUND, Key
from tests.driver import BALLS, code_of, port
from tests.helpers.backups import SAMPLES, draw, ink, names, played, remove

MONDAY = datetime(2026, 12, 21, 12).timestamp()
HARMS = {
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "cut short": lambda data: data[: len(data) // 2 - 7],
    "emptied": lambda data: b"",
    "a page of noise": lambda data: data[:4096] + random.Random(1).randbytes(4096) + data[8192:],
}


@pytest.fixture
def saves(launch, tmp_path):
    """One game is won, and in the spare copy, which is Monday's. A second is begun, and is not."""
    newton = launch("--code", code_of())
    newton.tap(port("T0"), *BALLS, "Guess", "Close")
    newton.power_off()
    spare = (tmp_path / "newton-spare.db").read_bytes()
    launch("--code", code_of(BALLS[:2])).tap(port("T2"))
    (tmp_path / "newton-spare.db").write_bytes(spare)
    os.utime(tmp_path / "newton-spare.db", (MONDAY, MONDAY))
    return tmp_path / "newton.db"


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_one_is_set_aside_unchanged_and_the_spare_goes_on_and_says_its_day(saves, launch, harm):
    saves.write_bytes(harmed := HARMS[harm](saves.read_bytes()))
    newton = launch()
    assert "spare copy of Mon 21 Dec 2026" in newton.words and played(newton) == 1
    assert [file.read_bytes() for file in saves.parent.glob("damaged/*/*")] == [harmed]
    newton.tap("Close", "New Game", port("T0"))
    assert (again := launch()).round == newton.round and "damaged" not in again.words


def test_with_the_spare_damaged_too_both_are_set_aside_and_no_day_is_claimed(saves, launch):
    for file in saves.parent.glob("*.db"):
        file.write_bytes(b"noise" * 999)
    newton = launch()
    assert "no spare copy" in newton.words and "Dec" not in newton.words
    assert len([*saves.parent.glob("damaged/*/*")]) == 2


def test_one_that_has_gone_is_made_good_from_the_spare(saves, launch):
    saves.unlink()
    assert played(newton := launch()) == 1 and "21 Dec" in newton.words


def test_damage_during_play_loses_no_later_move(saves, launch):
    newton = launch()
    saves.write_bytes(b"noise" * 999)
    newton.tap(port("T0"), port("T1"))
    assert "spare copy" in " ".join(newton.texts) and launch().round.shots == 3 and played(launch()) == 1


@pytest.mark.skipif(os.name == "nt", reason="a file that is open can't be moved there")
def test_a_second_window_does_not_set_aside_what_the_first_has_made_good(saves, launch):
    first, second = launch(), launch()
    saves.write_bytes(b"noise" * 999)
    first.tap(port("T0"))
    assert second.saves.names("first", GAME) and len([*saves.parent.glob("damaged/*")]) == 1
    assert launch().round.shots == 2


def test_damage_that_shows_only_on_closing_is_told_at_the_next_start(saves, launch):
    (newton := launch()).tap(port("T0"))
    newton.household.save_now()
    saves.write_bytes(b"noise" * 999)
    newton.saves._store._hang_up()
    newton.saves.close()
    assert "spare copy" in launch().words


def test_the_spare_is_renewed_at_the_first_commit_of_a_day_and_not_by_a_look(saves, launch, tmp_path):
    def day():
        return date.fromtimestamp((tmp_path / "newton-spare.db").stat().st_mtime)

    newton = launch("--game", "blackbox")
    assert day() == date(2026, 12, 21)
    newton.tap(port("T0"))
    saves.unlink()
    assert day() == date.today() and launch().round.shots == 2


def test_an_erased_player_is_in_no_byte_of_either_file(launch, tmp_path):
    launch("--player", "Ann")
    newton = launch("--player", "Benedikta", "--code", code_of())
    newton.tap(port("T0"))
    newton.power_off()
    remove(newton := launch(), 1)
    newton.tap("Removed Players", "erase", "Erase")
    everything = [file.read_bytes() for file in tmp_path.iterdir()]
    assert len(everything) == 2 and not any(b"Benedikta" in each or b"fire T0" in each for each in everything)


def test_a_newer_releases_is_never_changed_and_play_goes_on(saves, launch, tmp_path):
    with closing(sqlite3.connect(saves)) as newer:
        newer.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
    (tmp_path / "prefs.json").write_bytes((SAMPLES / "prefs-1.json").read_bytes())
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    newton = launch("--code", code_of())
    newton.tap(port("T0"), pause=2)
    assert "newer version" in newton.words and newton.round.shots == 1
    newton.tap("Extras", "Prefs", "Back Up")
    assert "could not be made" in newton.words and not newton.household.close()
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_newer_release_that_takes_over_during_play_is_not_written_over(saves, launch):
    newton = launch()
    with closing(sqlite3.connect(saves)) as newer:
        newer.execute(f"PRAGMA user_version = {database.FORMAT + 1}")
    os.utime(saves, (MONDAY, MONDAY))  # however coarse the file system's clock is
    before = saves.read_bytes()
    newton.tap(port("T0"), pause=2)
    assert "newer version" in newton.words and saves.read_bytes() == before


def test_a_locked_one_is_not_damaged_and_is_told_only_while_it_lasts(saves, launch, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    newton = launch()
    with closing(sqlite3.connect(saves)) as other:
        other.execute("BEGIN IMMEDIATE")
        newton.tap(*BALLS[:2])
        assert "Can't save" in newton.words
    newton.wait(2)
    newton.wait(1)
    assert "Can't save" not in newton.words
    assert launch().round.balls == {*BALLS[:2]} and not (saves.parent / "damaged").exists()


def test_a_start_while_it_is_locked_writes_over_nothing(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "_PATIENCE_SECONDS", 0)
    launch("--player", "Ann", "--code", code_of()).tap(port("T0"))
    with closing(sqlite3.connect(tmp_path / "newton.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        newton = launch()
    newton.wait(2)
    newton.wait(1)  # for the pen is deaf as the screen changes
    newton.tap("Back to Your Game")
    assert names(newton) == ["Ann"] and newton.round.shots == 1


def test_a_full_one_is_not_damaged_and_loses_nothing_once_there_is_room(launch, tmp_path, monkeypatch):
    newton = launch("--game", "notepad")
    with monkeypatch.context() as patch:
        newton.saves._store._hang_up()
        patch.setattr(database, "_SETTINGS", "PRAGMA max_page_count = 1")
        newton.player.notebook.write(1, [(20, 60 + y % 99) for y in range(5000)], newton.clock.now())
        newton.frame()
        newton.wait(2)
        assert "storage is full" in newton.words
    for _ in range(3):
        newton.wait(1)
    draw(newton, 40)
    assert ink(launch()) == [[20, 40]] and not (tmp_path / "damaged").exists()


def test_a_folder_that_cannot_be_written_is_told_and_play_goes_on(launch, tmp_path):
    (tmp_path / "file").touch()
    newton = launch("--code", code_of(), folder=tmp_path / "file" / "saves")
    newton.tap(*BALLS, pause=1)
    assert "Can't save" in newton.words
    newton.tap("Guess")
    assert played(newton) == 1


@pytest.mark.parametrize("kind", [GAME, ROUND, PREF, NOTE])
def test_a_record_that_makes_no_sense_is_moved_to_a_file_and_told_of_once(saves, launch, kind):
    newton = launch("--game", "notepad")
    newton.saves.put(Key("first", kind, newton.saves.names("first", kind)[0]), '{"version": 1, "for')
    newton.saves.look()
    assert "can't be read" in " ".join(launch("--game", "notepad").texts)
    assert [file.read_text() for file in saves.parent.glob("damaged/*")] == ['{"version": 1, "for']
    assert "can't be read" not in launch().words


def test_version_1_opens_whole(launch, tmp_path):
    (tmp_path / "newton.db").write_bytes((SAMPLES / "database-1.db").read_bytes())
    newton = launch("--game", "blackbox")
    assert names(newton) == ["Player 1", "Ben"] and (ink(newton), ink(newton, is_binned=True)) == ([[70]], [[50]])
    assert newton.showing == "HandOver" and played(newton) == 1


def test_version_2_opens_whole(launch, tmp_path):
    (tmp_path / "newton.db").write_bytes((SAMPLES / "database-2.db").read_bytes())
    newton = launch()
    newton.tap("Ready")
    assert newton.round.fired == (port("T0"),)
    newton.tap("Extras", "L Game")
    assert newton.scene.turn.chosen.bit_count() == 2


def test_version_3_opens_whole(launch, tmp_path):
    (tmp_path / "newton.db").write_bytes((SAMPLES / "database-3.db").read_bytes())
    newton = launch()
    assert "Ann dares you:" in newton.words and newton.player.records.games["blackbox"].ladder.moves


WRITER = """
import json, pathlib, sys, time
from game.store.database import Database
from game.store.records import Key
from game.store.saves import Saves
saves, me = Saves(Database(pathlib.Path(sys.argv[1])), time.monotonic), sys.argv[2]
count = json.loads(saves.get(Key("", "prefs", me + "0")) or "[0]")[0]
while True:
    count += 1
    for part in "012":
        saves.put(Key("", "prefs", me + part), json.dumps([count, "x" * 5000]))
    while saves.waiting:
        saves.look()
    print(count, flush=True)
"""


def test_two_writers_that_are_killed_tear_nothing_and_lose_nothing_that_they_were_told_is_saved(tmp_path):
    rng = random.Random(1)
    for _ in range(6):
        command = [sys.executable, "-c", WRITER, tmp_path]
        writers = {me: subprocess.Popen([*command, me], cwd=main.ASSETS.parent, stdout=subprocess.PIPE) for me in "ab"}
        said = {me: writer.stdout.readline() for me, writer in writers.items()}
        time.sleep(rng.random() / 20)
        for writer in writers.values():
            writer.kill()
        for me, writer in writers.items():
            with writer:
                told = int((said[me] + writer.stdout.read()).split()[-1])
            with closing(store := Database(tmp_path)):
                (body,) = {store.get(Key(NEWTON, PREF, me + part)) for part in "012"}
            assert int(body[1:].partition(",")[0]) in (told, told + 1) and not store.troubles
