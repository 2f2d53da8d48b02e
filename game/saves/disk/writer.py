"""Writes files whole or not at all, on a thread of its own so that the pen never waits for a disk."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..store import Change, Edit, add_change, carry_out
from .turn import TakenOver

_PATIENCE_SECONDS = 3.0  # a virus scanner may hold a file for a second or two
_RETRY_SECONDS = 0.1
_LATER_SECONDS = 2.0  # between tries, once the player has been told


def write_whole(path: Path, data: bytes) -> None:
    """Write a file. Stop this at any point, and `path` holds either its old bytes or the new. A link stays a link."""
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
    """Makes changes in order. One that fails is tried for a few seconds, then told of, and kept for next time."""

    def __init__(self, perform: Callable[[Edit], None]) -> None:
        self._perform = perform
        self.failure: Exception | None = None  # until all that waits has been made
        self._waiting: list[Change] = []
        self._has_news = False  # so not all that waits has failed before
        self._retry_at = 0.0
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def queue(self, change: Change) -> None:
        """Keep a change until `go`, so that it never competes with a frame."""
        with self._lock:
            add_change(self._waiting, change)
            self._has_news = True

    def go(self) -> None:
        if self._has_news or (self._waiting and time.monotonic() > self._retry_at):
            self._start()

    def flush(self) -> bool:
        """Wait until all is on the disk, or has failed once more. False if anything has."""
        self._start()
        if thread := self._thread:
            thread.join()
        return not self._waiting

    def drop_all(self) -> None:
        if thread := self._thread:
            thread.join()
        self._waiting, self._has_news, self.failure = [], False, None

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
                changes, self._waiting, self._has_news = self._waiting, [], False
            if not (left := carry_out(changes, self._attempt)):
                self.failure = None
            with self._lock:
                for change in self._waiting:
                    add_change(left, change)
                self._waiting, self._retry_at = left, time.monotonic() + _LATER_SECONDS
                if not self._has_news:
                    self._thread = None
                    return

    def _attempt(self, edit: Edit) -> bool:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                self._perform(edit)
            except TakenOver:
                return False
            except Exception as error:  # whatever it is, this thread must live to write the next save
                if self.failure or time.monotonic() >= deadline:
                    self.failure = error
                    return False
                time.sleep(_RETRY_SECONDS)
            else:
                return True
