import errno
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import PurePath
from types import SimpleNamespace

import pytest

from game.saves.disk import folder, writer
from game.saves.disk.folder import DiskStore
from game.saves.disk.writer import write_whole
from game.saves.store import Remove, Write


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


def on_disk(folder):
    return [file.name for file in folder.iterdir() if file.stem != "newton"]


class Saves(DiskStore):
    def save(self, *names):
        """Whether all is saved."""
        for name in names:
            self.queue((Write(PurePath(name), b"game"),))
        return self.flush()


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path)


def test_a_full_disk_loses_nothing_once_there_is_room_again(tmp_path, saves, full_disk):
    (tmp_path / "playing").write_bytes(b"game")
    saves.queue((Write(PurePath("finished"), b"game"), Remove(PurePath("playing"))))
    assert not saves.save() and saves.failure and on_disk(tmp_path) == ["playing"]
    full_disk.undo()
    assert saves.save() and on_disk(tmp_path) == ["finished"]


def test_a_failure_stands_until_all_is_written(tmp_path, saves, full_disk):
    refuse = writer.os.fsync
    for spell in (1, 2):
        full_disk.setattr(writer.os, "fsync", refuse)
        assert not saves.save(f"a{spell}") and not saves.save(f"b{spell}") and saves.failure.errno == errno.ENOSPC
        full_disk.setattr(writer.os, "fsync", lambda _: None)
        assert saves.save() and not saves.failure
    assert len(on_disk(tmp_path)) == 4


def test_one_file_that_always_fails_holds_up_no_other_and_stays_a_failure(tmp_path, saves):
    assert not saves.save("bad\0") and not saves.save("good") and saves.failure
    assert (tmp_path / "good").read_bytes() == b"game"


@pytest.mark.parametrize(("held_for", "told"), [(2, 0), (60, 1)])
def test_a_file_that_is_held_for_a_second_or_two_is_no_failure(saves, monkeypatch, held_for, told):
    monkeypatch.undo()  # brings back the real patience
    slept = []

    def write_when_free(path, data):
        if sum(slept) < held_for:
            raise PermissionError
        write_whole(path, data)

    monkeypatch.setattr(writer, "time", SimpleNamespace(sleep=slept.append, monotonic=lambda: sum(slept)))
    monkeypatch.setattr(folder, "write_whole", write_when_free)
    assert (saves.save("game"), bool(saves.failure)) == (not told, told)


def test_saving_goes_on_when_no_thread_will_start(tmp_path, saves, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    with monkeypatch.context() as patch:
        patch.setattr(writer.threading.Thread, "start", refuse)
        assert saves.save("first")
    assert saves.save("second") and len(on_disk(tmp_path)) == 2


def test_a_failed_write_is_tried_again_with_no_further_move(tmp_path, saves, full_disk):
    assert not saves.save("won")
    full_disk.undo()
    full_disk.setattr(writer, "time", SimpleNamespace(monotonic=lambda: float("inf")))
    saves.go()
    if thread := saves._writer._thread:
        thread.join()
    assert (tmp_path / "won").read_bytes() == b"game"
