"""The files that releases up to 1.5 left, in a folder or in a browser's storage."""

import json
import os
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import main
from game.player.household import Household
from game.saves.prefs import SOUND
from game.saves.ray_prefs import HIDDEN
from game.store.database import Database
from game.store.records import BIN, GAME, NOTE, ROUND
from game.store.saves import Saves
from scenes.apps import CODECS
from tests.driver import port
from tests.helpers.backups import SAMPLES, back_up, contents, ink, names, remove
from tests.helpers.hosts import Desktop

RELEASES = ("1.0", "1.1", "1.3", "1.5")
FOLDERS = {"playing": ROUND, "finished": GAME, "notes": NOTE, "bin": BIN}


def folder_of(release):
    """As that release left it, after play through its own pen."""
    return contents((SAMPLES / f"folder-{release}.zip").read_bytes())


def saves_in(files):
    return {path: data for path, data in files.items() if path.endswith(".json") and "replaced/" not in path}


def works_in(files):
    """Each round, game and note, with the number of its player and its kind, less what an upgrade adds."""
    for path, data in saves_in(files).items():
        if kinds := [FOLDERS[part] for part in path.split("/") if part in FOLDERS]:
            fields = {name: value for name, value in json.loads(data).items() if value and name != "version"}
            number = path.split("/")[1][:4] if path.startswith(("players/0", "removed/0")) else ""
            # A result that was left open is no round, and a match was among the preferences.
            if not (kinds == [ROUND] and fields.keys() & {"ending", "match"}):
                yield number, kinds[-1], sorted(fields.items())


def zips_in(host):
    return [contents(data) for path, data in host.files.items() if path.endswith(".zip")]


def sample(name, /, **changes):
    return json.dumps(json.loads((SAMPLES / f"{name}.json").read_bytes()) | changes).encode()


@pytest.mark.parametrize("release", RELEASES)
def test_every_releases_files_come_in_whole_and_a_zip_takes_their_place(host, release):
    host.put_files(old := folder_of(release))
    newton = host.open()
    assert not newton.prefs[SOUND] and "left out" not in newton.words and not saves_in(host.files)
    (zipped,) = zips_in(host)
    assert zipped.keys() - {"backup.json"} == saves_in(old).keys() and saves_in(old).items() <= zipped.items()
    assert sorted(works_in(contents(back_up(host.open())))) == sorted(works_in(old))
    if release != "1.0":
        assert names(newton) == ["Player 1", "Ben"] and [each.name for each in newton.household.removed] == ["Cy"]
        assert newton.household.player_of(newton.household.members[0]).prefs[HIDDEN]
    if release == "1.5":
        (match,) = newton.household.player_of(newton.household.members[1]).waiting("blackbox")[-1:]
        assert match.round.sought.shots == 1


def test_the_last_player_goes_on_where_they_were(host):
    host.put_files(folder_of("1.5"))
    newton = host.open()
    newton.tap("Ready")
    assert newton.household.current.name == "Ben" and newton.round.fired == (port("T0"),)
    assert newton.scene.sitting.round.players == (newton.household.current.id, "")
    assert (ink(newton), ink(newton, is_binned=True)) == ([[70]], [[50]])


def test_what_an_older_restore_set_aside_and_the_zip_are_both_on_offer(host):
    host.put_files(folder_of("1.5"))
    remove(newton := host.open(), 1)
    newton.tap("Removed Players")
    newton.tap(newton.rects_of("erase")[0], "Erase", "Close", "Close", "Extras", "Prefs", "Restore")
    _from_a_zip, *earlier = newton.shown_labels
    assert len(earlier) == 2
    newton.tap(earlier[0], pause=1)
    assert "1 finished game" in newton.words and "1 player: Ben" in newton.words
    newton.tap("Close", "Restore", earlier[1], "Restore", pause=1)
    assert names(newton) == ["Player 1", "Ben"]


def test_what_cannot_be_read_stays_where_it_is_and_is_told_of_once(host):
    bad = {
        "playing/a.json": b'{"version": 1, "for',
        "finished/999912/b.json": sample("game-1-finished", day="9999-12-31"),
        "notes/c.json": sample("note-1", version=99),
        "hand.json": b"\xff\0",
        "damaged/d.json": b"{",
        "taxes.json": b"{}",
    }
    host.put_files(folder_of("1.0") | bad)
    assert "4 saves can't be read" in host.open().words and saves_in(host.files) == bad
    again = host.open()
    assert "can't be read" not in again.words and len(again.player.finished) == 3 and len(zips_in(host)) == 1


def test_one_bad_preference_keeps_the_file_in_place_and_the_rest_are_taken(host):
    host.put_files(old := {"prefs.json": sample("prefs-1", ricochet={"rows": 0, "cols": 9, "balls": 5})})
    newton = host.open()
    assert "4 to 16" in newton.words and not newton.prefs[SOUND] and saves_in(host.files) == old


def test_the_files_stay_until_there_is_room_for_their_records(host):
    host.put_files(old := folder_of("1.0"))
    host.fill(True)
    newton = host.open()
    newton.wait(3)
    assert len(newton.player.finished) == 3 and saves_in(host.files) == old
    host.fill(False)
    newton.wait(3)
    assert not saves_in(host.files) and len(host.open().player.finished) == 3


def test_a_file_that_an_older_release_changes_meanwhile_stays_for_the_next_start(host):
    host.put_files({"notes/000000010000-0a1b2c3d.json": sample("note-1")})
    host.fill(True)
    newton = host.open()
    host.put_files(changed := {"notes/000000010000-0a1b2c3d.json": sample("note-1", strokes=[[7, 7]])})
    host.fill(False)
    newton.wait(3)
    assert saves_in(host.files) == changed and ink(host.open()) == [[7], [10, 50]]


def test_what_an_older_release_writes_later_is_added_and_what_comes_back_revives_nothing(host):
    host.put_files(old := folder_of("1.1"))
    remove(newton := host.open(), 1)
    newton.tap("Removed Players")
    newton.tap(newton.rects_of("erase")[0], "Erase")
    newton.prefs.set(SOUND, True)
    newton.frame()
    host.put_files(old | {"finished/202612/a.json": sample("game-1-finished"), "prefs.json": sample("prefs-1")})
    later = host.open()
    assert names(later) == ["Player 1"] and len(later.player.finished) == 4 and later.prefs[SOUND]
    assert not saves_in(host.files)


def test_a_start_of_an_older_release_does_not_bring_a_removed_first_player_back(host):
    (newton := host.open()).household.add("Ben")
    remove(newton, 0)
    host.put_files({"prefs.json": sample("prefs-1")})
    assert names(host.open()) == ["Ben"]


def test_someone_who_gave_an_older_release_another_name_is_not_made_one_with_the_first_player(host):
    (newton := host.open()).household.rename(newton.household.current, "Ann")
    newton.frame()
    host.put_files({"player.json": sample("player-1"), "finished/202612/a.json": sample("game-1-finished")})
    later = host.open()
    assert names(later) == ["Ann", "Zo\xeb"] and not later.player.finished


@pytest.mark.parametrize("where", ["removed/first-1a2b", "players/first-1a2b-3c4d"])
def test_a_first_player_who_had_moved_out_keeps_their_place_and_gets_no_stale_match(host, where):
    files = {"player.json": sample("player-1", removed=True), "prefs.json": sample("prefs-11", player="first-1a2b")}
    files |= {f"{where}/player.json": sample("player-1"), f"{where}/notes/a.json": sample("note-1")}
    host.put_files(files | {"players/0002-1a2b3c4d/player.json": sample("player-1", name="Ben")})
    household = host.open().household
    zoe = min(household.members + household.removed)
    assert (
        zoe == (1, "first", "Zo\xeb", where.startswith("removed")) and len(household.members + household.removed) == 2
    )
    assert not household.player_of(zoe).rounds and not household.prefs[SOUND]
    assert zoe.is_removed or household.current == zoe


def test_a_sync_tools_copies_count_once_and_a_stale_one_reopens_nothing(host):
    old = saves_in(folder_of("1.5"))
    for path, data in [*old.items()]:
        if path.startswith(("finished/", "playing/")):
            old[path.replace(".json", " (conflicted copy).json")] = data
        if path.startswith("finished/") and (game := json.loads(data))["game"] == "blackbox":
            stale = game | {"ending": None, "moves": game["moves"][:2]}
            old[f"playing/19930802-101000-000000-{path[-13:]}"] = json.dumps(stale).encode()
    host.put_files(old)
    assert sorted(works_in(contents(back_up(host.open())))) == sorted(works_in(folder_of("1.5")))


@pytest.mark.skipif(os.name == "nt", reason="making a link takes a privilege there")
def test_of_a_link_only_the_link_goes(launch, tmp_path):
    Desktop(synced := tmp_path / "synced").put_files(old := folder_of("1.0"))
    (folder := tmp_path / "saves").mkdir()
    for name in ("prefs.json", "finished"):
        (folder / name).symlink_to(synced / name)
    assert len(launch(folder=folder).player.finished) == 3 and Desktop(synced).files == old
    assert not (folder / "finished").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only there may a name be any bytes")
def test_a_name_that_is_no_text_and_a_file_called_replaced_are_let_be(launch, tmp_path):
    (host := Desktop(tmp_path)).put_files(odd := {"notes/\udcff.json": sample("note-1"), "replaced": b"x"})
    (newton := launch()).tap("Extras", "Prefs", "Restore")
    assert "no backup" in newton.words and host.files == odd


class Killed(BaseException):
    pass


def test_the_import_survives_a_kill_at_each_of_its_steps(tmp_path, monkeypatch):
    old, left = folder_of("1.5"), []

    def mortal(call):
        def step(*values, **options):
            for is_done in (False, True):
                answer = call(*values, **options) if is_done else None
                if left and not left.pop():
                    left.clear()
                    raise Killed
            return answer

        return step

    for place, name in ((Database, "_commit"), (Database, "_renew_spare"), (os, "fsync"), (Path, "unlink")):
        monkeypatch.setattr(place, name, mortal(getattr(place, name)))
    for steps in range(200):
        (host := Desktop(tmp_path / str(steps))).put_files(old)
        left[:], is_killed = [False, *[True] * steps], True
        with suppress(Killed):
            Household(Saves(Database(host.folder), host.clock.seconds), CODECS, host.clock, str).save_now()
            is_killed = False
        left.clear()
        Household(saves := Saves(Database(host.folder), host.clock.seconds), CODECS, host.clock, str).save_now()
        main.main(["--data-dir", str(host.folder), "--back-up", str(zipped := tmp_path / "out.zip")])
        assert sorted(works_in(contents(zipped.read_bytes()))) == sorted(works_in(old)) and not saves.troubles
        kept = {pair for each in zips_in(host) for pair in each.items()}
        assert not saves_in(host.files) and saves_in(old).items() <= kept
        if not is_killed:
            break
    assert 40 < steps < 199
