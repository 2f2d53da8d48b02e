import subprocess
import sys
import threading

import fasteners
import pytest

import main
from game.saves.prefs import HOLD_MS
from tests.driver import code_of, port
from tests.folders import open_folder, told

HOLDER = """
import sys, pathlib
from game.saves.disk.folder import DiskStore
folder = DiskStore(pathlib.Path(sys.argv[1]))
print(folder.claim(), flush=True)
sys.stdin.read()
"""


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*.json")}


def test_a_second_copy_says_so_and_plays_without_saving_until_the_first_has_gone(newton, launch, tmp_path):
    newton.tap(port("T0"))
    newton.power_off()
    (tmp_path / "playing" / "torn.json").write_text("{")
    before, pipes = contents(tmp_path), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", HOLDER, tmp_path], cwd=main.ASSETS.parent, **pipes) as first:
        assert first.stdout.readline().strip() == b"True"
        second = launch("--code", code_of([(0, 0)]))
        assert "on in another window" in second.words
        second.tap((0, 0), "Guess", "Extras", "Prefs", "Sound", "Done")
        second.power_off()
        assert "You found it!" in second.words and contents(tmp_path) == before
        first.kill()
    later = launch()
    later.tap(port("T1"))
    later.power_off()
    assert launch().round.shots == 2


def test_a_copy_that_read_the_folder_before_another_wrote_to_it_saves_nothing(tmp_path):
    late, early = open_folder(tmp_path), open_folder(tmp_path)
    late.load_prefs().set(HOLD_MS, 200)
    early.load_prefs().set(HOLD_MS, 500)
    early.files.close()
    late.files.close()
    assert open_folder(tmp_path).load_prefs()[HOLD_MS] == 500 and "another window" in told(late.files)


@pytest.mark.parametrize("error", [OSError, threading.ThreadError])
def test_an_unlock_that_fails_at_exit_raises_nothing(launch, tmp_path, monkeypatch, error):
    release = fasteners.InterProcessLock.release

    def fail(lock):
        release(lock)
        raise error

    monkeypatch.setattr(fasteners.InterProcessLock, "release", fail)
    assert launch().household.close()
