"""Whose turn it is to write, among the copies of the program that share a data folder.

Each write leaves a new stamp in `newton.turn`. A copy that finds a stamp which it has not seen is behind.
"""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PATIENCE_SECONDS = 1  # with another copy's write; a copy that has hung must not hold up this one
_STAMP_BYTES = 8


class TakenOver(OSError):
    """Another copy has written to the folder since this one read it."""


class Turn:
    """Make it before reading the folder. The lock's library is slow to load, so it waits for the first write."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, folder / "newton.turn"
        self._id, self._known = os.urandom(_STAMP_BYTES), self._read()
        self._one_thread = threading.Lock()  # the folder's lock tells only processes apart

    @property
    def is_ours(self) -> bool:
        stamp = self._read()
        return stamp.startswith(self._id) or stamp in (self._known, b"")

    def take(self) -> None:
        with self._locked():
            self._known = self._read()  # in case the stamp can't be written
            self._stamp()

    @contextmanager
    def kept(self) -> Iterator[None]:
        """Keep every other copy from writing meanwhile. Raises TakenOver."""
        with self._locked():
            if not self.is_ours:
                raise TakenOver
            yield
            self._stamp()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from fasteners import InterProcessLock

        lock = InterProcessLock(self._folder / "newton.lock")
        with self._one_thread:
            with suppress(OSError, RuntimeError):  # where nobody can lock the folder, the stamps still serve
                lock.acquire(timeout=_PATIENCE_SECONDS)
            try:
                yield
            finally:
                with suppress(OSError, RuntimeError):
                    lock.release()

    def _read(self) -> bytes:
        try:
            return self._file.read_bytes()
        except OSError:
            return b""

    def _stamp(self) -> None:
        """In place, which a full disk allows, and which no reader finds empty."""
        with suppress(OSError):
            self._file.touch()
            with self._file.open("r+b") as file:
                file.write(self._id + os.urandom(_STAMP_BYTES))
