"""Writes files whole or not at all, on a thread of its own so that the pen never waits for a disk."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Stop this at any point, and `path` holds either its old bytes or the new ones."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # makes the rename last; Windows can't open a folder, and has no need to
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


class Writer:
    """Does its chores in order. One that fails is kept, and tried again with the next."""

    _TRIES, _RETRY_SECONDS = 3, 0.05  # on Windows a virus scanner may hold a file for a moment

    def __init__(self, on_failure: Callable[[Exception], object]) -> None:
        self._on_failure = on_failure
        self._waiting: dict[Path, bytes | None] = {}  # None removes the file
        self._failed: dict[Path, bytes | None] = {}
        self._in_hand: dict[Path, bytes | None] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def write(self, path: Path, data: bytes) -> None:
        self._submit({path: data})

    def remove(self, path: Path) -> None:
        self._submit({path: None})

    def is_behind_on(self, path: Path) -> bool:
        """Whether something for `path` has yet to reach the disk."""
        with self._lock:
            return path in self._waiting or path in self._in_hand

    def flush(self) -> None:
        """Wait until all is on the disk, or has failed once more."""
        self._submit({})
        if thread := self._thread:
            thread.join()

    def _submit(self, chores: dict[Path, bytes | None]) -> None:
        with self._lock:
            self._waiting |= chores
            if not self._thread:
                self._thread = threading.Thread(target=self._run, name="saves")
                self._thread.start()

    def _run(self) -> None:
        while True:
            with self._lock:
                self._in_hand, self._waiting = self._failed | self._waiting, {}
            self._failed = {}
            # Removals go last, and only if all else was written: a game may be moving between two files.
            for path, data in sorted(self._in_hand.items(), key=lambda chore: chore[1] is None):
                if (data is None and self._failed) or not self._attempt(path, data):
                    self._failed[path] = data
            with self._lock:
                self._in_hand = self._failed
                if not self._waiting:
                    self._thread = None
                    return

    def _attempt(self, path: Path, data: bytes | None) -> bool:
        for tries_left in reversed(range(1 if self._failed else self._TRIES)):
            try:
                if data is None:
                    path.unlink(missing_ok=True)
                else:
                    write_whole(path, data)
                return True
            except Exception as error:  # whatever it is, this thread must live to write the next save
                if not (tries_left and isinstance(error, PermissionError)):
                    self._on_failure(error)
                    break
                time.sleep(self._RETRY_SECONDS)
        return False
