import errno
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest

from game.saves import writer
from game.saves.files import Files
from game.saves.writer import Writer, write_whole


class PowerCut(BaseException):
    pass


def test_a_save_stopped_at_any_step_leaves_the_old_or_the_new_file_whole(tmp_path):
    path, old, new, seen = tmp_path / "save.json", b"old" * 9000, b"new" * 9000, set()

    for stop_at in count():
        steps = count()

        def cut_the_power(frame, event, _, steps=steps, stop_at=stop_at):
            if event == "line" and next(steps) == stop_at:
                seen.add(path.read_bytes())  # the disk as it is now, before any tidying up
                raise PowerCut
            return cut_the_power if frame.f_code is write_whole.__code__ else None

        def save(cut_the_power=cut_the_power):
            sys.settrace(cut_the_power)
            write_whole(path, new)

        path.write_bytes(old)
        with ThreadPoolExecutor(1) as thread:  # which takes the tracing away with it
            stopped = thread.submit(save).exception()
        assert path.read_bytes() in (old, new)
        if not stopped:
            break
        assert isinstance(stopped, PowerCut)
    assert seen == {old, new} and stop_at >= 8
    assert all(file == path or file.suffix == ".tmp" for file in tmp_path.iterdir())


def test_the_bytes_reach_the_disk_before_the_rename(tmp_path, monkeypatch):
    path, at_each_sync = tmp_path / "save.json", []
    monkeypatch.setattr(
        writer.os, "fsync", lambda _: at_each_sync.append({f.suffix: f.read_bytes() for f in tmp_path.iterdir()})
    )
    write_whole(path, b"new")
    assert at_each_sync[0] == {".tmp": b"new"}


@pytest.fixture
def full_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(writer.os, "fsync", refuse)
    return monkeypatch


def test_a_full_disk_loses_nothing_once_there_is_room_again(tmp_path, full_disk):
    playing, finished = tmp_path / "playing.json", tmp_path / "finished.json"
    playing.write_bytes(b"game")
    saves = Writer()
    failures = saves.failures
    saves.write(finished, b"game", before_removals=True)
    saves.write(playing, None)
    saves.flush()
    assert failures and list(tmp_path.iterdir()) == [playing]
    full_disk.undo()
    saves.flush()
    assert list(tmp_path.iterdir()) == [finished]


def test_no_error_ends_all_saving(tmp_path):
    saves = Writer()
    failures = saves.failures
    saves.write(tmp_path / "bad\0name", b"")
    saves.flush()
    saves.write(tmp_path / "good", b"game")
    saves.flush()
    assert failures and (tmp_path / "good").read_bytes() == b"game"


def test_each_spell_of_failure_is_told_once(tmp_path, full_disk):
    refuse = writer.os.fsync
    saves = Writer()
    failures = saves.failures
    for spell in (1, 2):
        full_disk.setattr(writer.os, "fsync", refuse)
        for name in "ab":
            saves.write(tmp_path / f"{name}{spell}", b"game")
            assert not saves.flush()
        assert len(failures) == spell
        full_disk.setattr(writer.os, "fsync", lambda _: None)
        assert saves.flush()
    assert len(list(tmp_path.iterdir())) == 4


def test_one_file_that_always_fails_is_told_once_and_hides_no_other(tmp_path):
    saves = Writer()
    failures = saves.failures
    for name, told in (("bad\0", 1), ("good", 1), ("good", 1), ("worse\0", 2)):
        saves.write(tmp_path / name, b"game")
        saves.flush()
        assert len(failures) == told


@pytest.mark.parametrize(("held_for", "told"), [(2, 0), (60, 1)])
def test_a_file_that_is_held_for_a_second_or_two_is_no_failure(tmp_path, monkeypatch, held_for, told):
    monkeypatch.undo()  # brings back the real patience
    slept = []

    def write_when_free(path, data):
        if sum(slept) < held_for:
            raise PermissionError
        write_whole(path, data)

    monkeypatch.setattr(writer, "time", SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept)))
    monkeypatch.setattr(writer, "write_whole", write_when_free)
    saves = Writer()
    failures = saves.failures
    saves.write(tmp_path / "game", b"game")
    assert (saves.flush(), len(failures)) == (not told, told)


def test_saving_goes_on_when_no_thread_will_start(tmp_path, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    saves = Writer()
    with monkeypatch.context() as patch:
        patch.setattr(writer.threading.Thread, "start", refuse)
        saves.write(tmp_path / "first", b"1")
    saves.write(tmp_path / "second", b"2")
    assert saves.flush() and sorted(file.read_bytes() for file in tmp_path.iterdir()) == [b"1", b"2"]


def test_a_failed_write_is_tried_again_with_no_further_move(tmp_path, full_disk):
    files = Files(tmp_path, saves := Writer())
    files.write(tmp_path / "won", b"game")
    assert not files.flush()
    full_disk.undo()
    files.take_troubles()
    if thread := saves._thread:
        thread.join()
    assert (tmp_path / "won").read_bytes() == b"game"


def test_a_file_that_cannot_be_written_holds_up_no_removal_of_another(tmp_path):
    (tmp_path / "discarded").touch()
    saves = Writer()
    saves.write(tmp_path / "prefs\0", b"")
    saves.write(tmp_path / "discarded", None)
    assert not saves.flush() and not (tmp_path / "discarded").exists()
