"""The desktop's `Store`."""

import os
import threading
import time
from contextlib import ExitStack, suppress
from pathlib import Path, PurePath

from ..store import LOG, Edit, Remove, Rename, Write
from .writer import Writer, write_whole

_LARGEST_LOG = 1 << 20
_STALE_SECONDS = 24 * 3600


class DiskStore:
    def __init__(self, root: Path) -> None:
        self._root, self._writer, lock = root, Writer(self.perform), FolderLock(root)
        self.claim, self.release = lock.take, lock.release
        self.queue, self.go, self.flush = self._writer.queue, self._writer.go, self._writer.flush

    def read(self, path: PurePath, most_bytes: int) -> bytes:
        with (self._root / path).open("rb") as file:
            return file.read(min(most_bytes, os.fstat(file.fileno()).st_size))

    def listing(self, folder: PurePath) -> list[str]:
        """The names in a folder. Drafts that a kill left there long ago are cleared away."""
        names = os.listdir(self._root / folder)  # noqa: PTH208 - names alone are far quicker than paths
        for draft in (folder / name for name in names if name.endswith(".tmp") and ".json." in name):
            with suppress(OSError):
                if time.time() - (self._root / draft).stat().st_mtime > _STALE_SECONDS:
                    self.queue((Remove(draft),))
        return names

    def perform(self, edit: Edit) -> None:
        path = self._root / edit.path
        match edit:
            case Write():
                write_whole(path, edit.data)
            case Remove() if path.is_dir():
                path.rmdir()
            case Remove():
                path.unlink(missing_ok=True)
            case Rename():
                (target := self._root / edit.target).parent.mkdir(parents=True, exist_ok=True)
                (path if path.is_dir() else path.resolve()).rename(target)  # a link stays, for the next save

    @property
    def failure(self) -> Exception | None:
        return self._writer.failure

    def is_in_doubt(self) -> bool:
        return False

    def log(self, text: str) -> str:
        log = self._root / LOG
        self._root.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(self._root / "errors.old.log")
        with log.open("a", encoding="utf-8", errors="replace") as file:
            file.write(text)
        return str(log)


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
        with suppress(OSError, RuntimeError):  # the system lets go of it at exit anyway
            self._held.close()

    def _last_changes(self) -> dict[Path, int | None]:
        saves = [self._folder / "prefs.json", self._folder / "player.json"]
        with suppress(OSError):
            for pattern in ("playing/*.json", "players/*/*.json", "players/*/playing/*.json"):
                saves += self._folder.glob(pattern)
        return {path: _changed_at(path) for path in saves}


def _changed_at(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
