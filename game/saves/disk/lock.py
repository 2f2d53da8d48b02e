"""The lock that lets just one copy of the program write to a data folder."""

import threading
from contextlib import ExitStack, suppress
from pathlib import Path


class FolderLock:
    """The lock. Make it before reading the folder, and take it after the first frame: its library is slow to load."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._as_read = self._last_changes()
        self._held = ExitStack()

    def take(self) -> bool:
        """Take the lock. False if another copy has the folder, or has written to it since it was read."""
        from fasteners import InterProcessLock

        lock = InterProcessLock(self._folder / "newton.lock")
        try:
            if not lock.acquire(blocking=False):
                return False
        except (OSError, threading.ThreadError):  # nobody can lock it; if it can't be written either, that is told
            return True
        self._held.callback(lock.release)
        if self._last_changes() != self._as_read:
            self.release()
            return False
        return True

    def release(self) -> None:
        self._held.close()

    def _last_changes(self) -> dict[Path, int | None]:
        saves = [self._folder / "prefs.json"]
        with suppress(OSError):
            for pattern in ("playing/*.json", "players/*/*.json", "players/*/playing/*.json"):
                saves += self._folder.glob(pattern)
        return {path: _changed_at(path) for path in saves}


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
