import os
from pathlib import Path

from game.saves.prefs import SOUND
from tests.folders import open_folder, told


def test_only_a_draft_that_is_a_day_old_is_cleared_away(tmp_path):
    (tmp_path / "playing").mkdir()
    old, new = tmp_path / "playing" / "a.json.1.tmp", tmp_path / "playing" / "b.json.2.tmp"
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    folder = open_folder(tmp_path)
    folder.load_playing()
    folder.files.close()
    assert list(old.parent.iterdir()) == [new]


def test_a_file_past_the_limit_is_set_aside_unread(tmp_path):
    (tmp_path / "prefs.json").write_text('{"format": "prefs", "version": 1, "sound": false}' + " " * (8 << 20))
    folder = open_folder(tmp_path)
    assert folder.load_prefs()[SOUND]
    folder.files.close()
    assert "over 8 MiB" in told(folder.files)


def test_a_long_log_is_put_by(tmp_path):
    folder = open_folder(tmp_path)
    folder.files.log_error("old" * 400_000)
    assert Path(folder.files.log_error("new")).read_text() == "new" and (tmp_path / "errors.old.log").exists()
