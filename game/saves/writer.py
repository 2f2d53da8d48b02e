"""Writes files whole or not at all, on a thread of its own so that the pen never waits for a disk."""

import os
import sys
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path

_PATIENCE_SECONDS = 3.0  # a virus scanner may hold a file for a second or two
_RETRY_SECONDS = 0.1
_LATER_SECONDS = 2.0  # between tries, once the player has been told


def write_whole(path: Path, data: bytes) -> None:
    """Stop this at any point, and `path` holds either its old bytes or the new ones. A link stays a link."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    with suppress(OSError):  # makes the rename last; Windows can't open a folder, and has no need to
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # a network drive may not offer it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


class Writer:
    """Does its chores in order. One that fails is tried for a few seconds, then told of, and kept for next time."""

    def __init__(self, awaits_cue: bool = False) -> None:
        """With `awaits_cue`, writes gather until `go`, so that they never compete with a frame."""
        self._awaits_cue = awaits_cue
        self.failures: deque[Exception] = deque()  # one for each spell of failure
        self._waiting: dict[Path, bytes | None] = {}
        self._failed: dict[Path, bytes | None] = {}
        self._is_failing = False  # as the player has been told, and nothing has been written since
        self._before_removals: set[Path] = set()
        self._retried = 0.0
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def write(self, path: Path, data: bytes | None, before_removals: bool = False) -> None:
        """None removes the file. A game that is moving between two files is written `before_removals`."""
        if before_removals:
            self._before_removals.add(path)
        with self._lock:
            self._waiting[path] = data
        if not self._awaits_cue:
            self.go()

    def go(self) -> None:
        if self._waiting:
            self._start()

    def retry_if_due(self) -> None:
        if self._failed and time.monotonic() > self._retried + _LATER_SECONDS:
            self._retried = time.monotonic()
            self._start()

    def flush(self) -> bool:
        """Wait until all is on the disk, or has failed once more. False if anything has."""
        self._start()
        if thread := self._thread:
            thread.join()
        return not self._failed

    def _start(self) -> None:
        with self._lock:
            if self._thread:
                return
            thread = self._thread = threading.Thread(target=self._run, name="saves")
        try:
            thread.start()
        except RuntimeError:  # no thread is to be had just now, and a late pen is better than a lost move
            self._run()

    def _run(self) -> None:
        while True:
            with self._lock:
                chores, self._waiting = self._failed | self._waiting, {}
            known, self._failed = self._failed, {}
            for path, data in sorted(chores.items(), key=lambda chore: chore[1] is None):
                must_wait = data is None and any(each in self._before_removals for each in self._failed)
                if must_wait or not self._attempt(path, data, is_known=path in known):
                    self._failed[path] = data
                else:
                    self._before_removals.discard(path)
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return

    def _attempt(self, path: Path, data: bytes | None, is_known: bool) -> bool:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                if data is None:
                    path.unlink(missing_ok=True)
                else:
                    write_whole(path, data)
            except Exception as error:  # whatever it is, this thread must live to write the next save
                if is_known or self._is_failing:
                    return False
                if time.monotonic() >= deadline:
                    self._is_failing = True
                    self.failures.append(error)
                    return False
                time.sleep(_RETRY_SECONDS)
            else:
                self._is_failing = False
                return True
