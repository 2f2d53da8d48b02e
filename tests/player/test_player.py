import json
import random
import sys
import threading
from datetime import date, timedelta
from itertools import count

import pytest

from game.newton.host.clock import FakeClock
from game.player.player import Player
from game.player.records import DayMark
from game.rules import BLACK_BOX, Setup, parse_code
from game.rules.moves import Fire, GiveUp, Guess, ToggleBall
from game.rules.round import Round
from game.saves.disk import folder as disk
from game.saves.folder import DataFolder
from game.saves.games import Source
from game.saves.prefs import SOUND
from game.saves.ray_games import RAY_CODECS
from game.solver.dealing import deal_by_chance
from game.solver.work import finish
from tests.driver import code_of
from tests.folders import open_folder, told
from tests.memory_store import MemoryStore

PUZZLE = parse_code(code_of())


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def start(tmp_path, clock):
    def start(folder=tmp_path, reads_history=True):
        player = Player(open_folder(folder), clock)
        player.files = player._folder.files
        player.files.claim()
        if reads_history:
            finish(player.read_history())
        return player

    return start


def puzzle(seed):
    return deal_by_chance(Setup(BLACK_BOX, 8, 8, 4), random.Random(seed))


def win(player, hidden, shots=1, source=Source.DEAL, day=None, assisted=False):
    sitting = player.begin(RAY_CODECS[BLACK_BOX], Round(hidden), source, day)
    if assisted:
        sitting.note_assisted()
    for port in hidden.setup.ports[:8]:
        if sitting.round.shots < shots and port not in {seen.exit for seen in sitting.round.clues.values()}:
            sitting.play(Fire(port))
    for move in (*map(ToggleBall, hidden.layout.balls), Guess()):
        sitting.play(move)
    player.files.flush()
    return sitting


def best(player):
    return player.records.games["blackbox"].tables[8, 8, 4, False, 0, 0]


def test_records_are_the_same_after_a_restart(start, clock):
    player = start()
    for seed, shots in enumerate((4, 2, 3)):
        clock.advance(1)
        win(player, puzzle(seed), shots).set_par(5 + seed)
    player.close()
    for records in (player, start()):
        assert [result.ending.turns for result in best(records).fewest_turns] == [2, 3, 4]
        assert [result.ending.par for result in records.records.games["blackbox"].recent_wins] == [5, 6, 7]


def test_only_a_first_unaided_go_sets_a_record(start, clock):
    player = start()
    player.begin(RAY_CODECS[BLACK_BOX], Round(puzzle(1)), Source.CODE).play(GiveUp())
    clock.advance(1)
    win(player, puzzle(1))
    win(player, puzzle(2), assisted=True)
    win(player, puzzle(3), source=Source.FRIEND)
    for records in (player, start()):
        assert records.records.games["blackbox"].played == 4
        assert not best(records).most_points and not best(records).fewest_turns


def test_a_game_finished_while_the_history_is_read_counts_once(start):
    win(start(), puzzle(1))
    player = start(reads_history=False)
    win(player, puzzle(2)).set_par(6)
    player.files.flush()
    finish(player.read_history())
    assert player.records.games["blackbox"].played == 2


def test_the_launch_reads_no_history(start, monkeypatch):
    win(start(), PUZZLE)
    monkeypatch.setattr(DataFolder, "load_results", None)
    assert start(reads_history=False).current(RAY_CODECS[BLACK_BOX]).round.is_over


def test_an_ending_stopped_between_its_files_is_whole_or_not_begun(start):
    states = set()
    for allowed in range(3):
        player = start(store := MemoryStore())
        sitting = player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DEAL)
        player.files.flush()
        writes = count()
        store.refuses = lambda edit, writes=writes, most=allowed: next(writes) >= most
        sitting.play(GiveUp())
        player.files.flush()
        after = start(store.after_a_restart())
        states.add((after.current(RAY_CODECS[BLACK_BOX]).round.is_over, after.records.games["blackbox"].played))
    assert states == {(False, 0), (True, 1)}


def test_the_streak_counts_first_goes_up_to_today(start, clock):
    player, today = start(), date(2027, 1, 10)
    for ago in (1, 2, 4):
        win(player, puzzle(ago), source=Source.DAILY, day=today - timedelta(ago))
    assert player.records.streak(today) == 2
    player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DAILY, today).play(GiveUp())
    win(player, PUZZLE, source=Source.DAILY, day=today)
    assert player.records.streak(today) == 0


def test_a_damaged_file_is_set_aside_and_the_rest_loads(start, tmp_path):
    player = start()
    win(player, puzzle(1))
    win(player, puzzle(2))
    player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DEAL)
    player.prefs.set(SOUND, False)
    player.close()
    next(tmp_path.glob("finished/*/*.json")).write_bytes(b'{"version": 1, "for')
    after = start()
    assert [file.read_bytes() for file in (tmp_path / "damaged").iterdir()] == [b'{"version": 1, "for']
    assert "damaged" in told(after.files) and not told(start().files)
    assert (after.records.games["blackbox"].played, after.prefs[SOUND]) == (1, False)
    assert after.current(RAY_CODECS[BLACK_BOX]).round.puzzle == PUZZLE


def test_a_newer_file_is_left_untouched(start, tmp_path):
    newer = json.dumps({"format": "prefs", "version": 99, "holograms": True})
    (tmp_path / "prefs.json").write_text(newer)
    player = start()
    player.prefs.set(SOUND, False)
    player.close()
    assert (tmp_path / "prefs.json").read_text() == newer
    assert "newer version" in told(player.files)


def test_a_folder_that_cannot_be_written_is_a_failure_and_play_goes_on(start, tmp_path):
    (tmp_path / "file").touch()
    player = start(tmp_path / "file" / "saves")
    win(player, puzzle(1))
    win(player, puzzle(2))
    assert player.files.failure and player.records.games["blackbox"].played == 2


@pytest.mark.parametrize(("source", "is_kept"), [(Source.FRIEND, True), (Source.CODE, True), (Source.DEAL, False)])
def test_only_an_untouched_deal_makes_way_for_another(start, source, is_kept):
    player = start()
    player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), source)
    player.begin(RAY_CODECS[BLACK_BOX], Round(puzzle(1)), Source.CODE)
    assert player.has_one_waiting(RAY_CODECS[BLACK_BOX]) == is_kept


def test_a_daily_puzzle_is_no_way_round_assist_or_a_look_at_the_answer(start, clock):
    player, today = start(), clock.now().date()
    player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.CODE).note_assisted()
    assert player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DAILY, today).saved.assisted
    player.begin(RAY_CODECS[BLACK_BOX], Round(puzzle(1)), Source.CODE).play(GiveUp())
    win(player, puzzle(1), source=Source.DAILY, day=today)
    win(player, puzzle(1), source=Source.DAILY, day=today + timedelta(7))  # the same one again, by chance
    assert [each.mark for each in player.records.days.values()] == [DayMark.MISSED, DayMark.SOLVED]


def test_a_damaged_record_is_restored_from_the_round_in_hand(start, tmp_path):
    win(start(), PUZZLE)
    next(tmp_path.glob("finished/*/*.json")).write_bytes(b"{")
    start().close()
    assert start().records.games["blackbox"].played == 1


def test_the_clock_is_saved_even_while_a_slow_disk_is_behind(start, clock, monkeypatch):
    disk_is_free, real_write = threading.Event(), disk.write_whole
    monkeypatch.setattr(disk, "write_whole", lambda *file: disk_is_free.wait() and real_write(*file))
    player = start()
    sitting = player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DEAL)
    sitting.play(Fire(PUZZLE.setup.ports[0]))
    sitting.keep_time(is_in_view=True)
    clock.advance(30)
    sitting.keep_time(is_in_view=False)
    disk_is_free.set()
    player.close()
    assert start().current(RAY_CODECS[BLACK_BOX]).seconds == 30


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege there")
@pytest.mark.parametrize("text", ['{"format": "prefs", "version": 1}', "damaged"])
def test_linked_preferences_stay_a_link(start, tmp_path, text):
    (tmp_path / "dotfiles.json").write_text(text)
    (tmp_path / "prefs.json").symlink_to("dotfiles.json")
    player = start()
    player.prefs.set(SOUND, False)
    player.close()
    assert (tmp_path / "prefs.json").is_symlink() and '"sound": false' in (tmp_path / "dotfiles.json").read_text()


@pytest.mark.parametrize(("ends_cleanly", "kept"), [(True, 12), (False, 10)])
def test_a_kill_takes_at_most_five_seconds_off_the_clock(start, clock, ends_cleanly, kept):
    player = start()
    sitting = player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DEAL)
    sitting.play(Fire(PUZZLE.setup.ports[0]))
    for _ in range(12):
        sitting.keep_time(is_in_view=True)
        clock.advance(1)
    (player.close if ends_cleanly else player.files.flush)()
    assert start().current(RAY_CODECS[BLACK_BOX]).seconds == kept


def test_the_five_highest_scores_are_kept_highest_first(start):
    player = start()
    scores = [win(player, puzzle(shots), shots).saved.ending.points for shots in (3, 1, 6, 0, 5, 2, 4)]
    assert [result.ending.points for result in best(player).most_points] == sorted(scores, reverse=True)[:5]


def test_a_finished_round_is_not_put_away_until_its_record_is_safe(start):
    player = start(store := MemoryStore())
    store.refuses = lambda edit: "finished" in edit.path.parts
    sitting = player.begin(RAY_CODECS[BLACK_BOX], Round(PUZZLE), Source.DEAL)
    sitting.play(GiveUp())
    player.files.flush()
    player.put_away(sitting)
    player.files.flush()
    assert start(store.after_a_restart()).records.games["blackbox"].played == 1
