"""The browser's `Store`: the data folder in memory, mirrored to storage that answers later.

Each batch holds every change that is yet to be confirmed, and storage takes it whole or not at all. So what is stored
is always the folder as it stood at some moment.
"""

from collections.abc import Callable, Iterator, Mapping
from math import inf
from pathlib import PurePath
from typing import TypeAlias

from .store import LOG, Change, Edit, Remove, Rename, StorageLost, Unsaved, Write

_Folder: TypeAlias = dict[str, "_Folder | bytes"]
Batch = dict[str, bytes | None]  # each path's bytes, or None if it has gone

_RETRY_SECONDS = 2
_LARGEST_LOG = 1 << 20


def _paths_under(path: str, found: _Folder | bytes | None) -> Iterator[tuple[str, bytes]]:
    if isinstance(found, dict):
        for name, inner in found.items():
            yield from _paths_under(f"{path}/{name}", inner)
    elif found is not None:
        yield path, found


class MirrorStore:
    def __init__(
        self, stored: Mapping[str, bytes], send: Callable[[int, Batch], object], seconds: Callable[[], float]
    ) -> None:
        """`send` hands storage a numbered batch. The answer to it goes to `on_stored`."""
        self._send, self._seconds = send, seconds
        self._mirror(stored)
        self.is_ours = True
        self._newer: Mapping[str, bytes] = {}  # what another tab has stored, for `take_over`
        self._batches: dict[int, Batch] = {}  # that are yet to be answered
        self._sent = 0
        self._has_failed = False  # the latest batch
        self._retry_at = -inf
        self.failure: OSError | None = None

    def _mirror(self, stored: Mapping[str, bytes]) -> None:
        self._stored = dict(stored)
        self._root: _Folder = {}
        for path, data in stored.items():
            *folders, name = path.split("/")
            self._made(folders)[name] = data
        self._unconfirmed: Batch = {}

    def _made(self, names: list[str] | tuple[str, ...]) -> _Folder:
        folder = self._root
        for name in names:
            if not isinstance(inner := folder.setdefault(name, {}), dict):
                raise NotADirectoryError(name)
            folder = inner
        return folder

    def _find(self, path: PurePath) -> _Folder | bytes | None:
        found: _Folder | bytes | None = self._root
        for name in path.parts:
            found = found.get(name) if isinstance(found, dict) else None
        return found

    def _put(self, path: PurePath, new: _Folder | bytes | None) -> None:
        if (old := self._find(path)) == new:
            return
        folder = self._made(path.parent.parts)
        if new is None:
            del folder[path.name]
        else:
            folder[path.name] = new
        self._unconfirmed |= {each: None for each, _ in _paths_under(path.as_posix(), old)}
        self._unconfirmed.update(_paths_under(path.as_posix(), new))

    def read(self, path: PurePath, most_bytes: int) -> bytes:
        if not isinstance(found := self._find(path), bytes):
            raise FileNotFoundError(path)
        return found[:most_bytes]

    def listing(self, folder: PurePath) -> list[str]:
        if not isinstance(found := self._find(folder), dict):
            raise FileNotFoundError(folder)
        return list(found)

    def claim(self) -> None:
        """The page has done so, as it read the saves."""

    def on_read(self, stored: Mapping[str, bytes] | None) -> None:
        """The page has the turn again, and has read the saves unless it never lost it."""
        if stored is not None and not stored:  # they were wiped, and are all here still
            self._stored, self._unconfirmed = {}, self._stored | self._unconfirmed
        self.is_ours, self._newer = not stored or stored == self._stored, stored or {}
        self._retry_at = -inf  # what failed as the page went into the back/forward cache can go now

    def take_over(self) -> dict[PurePath, Unsaved]:
        unsaved = {PurePath(path): Unsaved(self._stored.get(path), data) for path, data in self._unconfirmed.items()}
        self._mirror(self._newer)
        self.is_ours, self._has_failed, self.failure, self._retry_at = True, False, None, -inf
        return unsaved

    def perform(self, edit: Edit) -> None:
        match edit:
            case Write():
                self._put(edit.path, edit.data)
            case Remove():
                self._put(edit.path, None)
            case Rename():
                if (found := self._find(edit.path)) is None:
                    raise FileNotFoundError(edit.path)
                self._put(edit.target, found)
                self._put(edit.path, None)

    def queue(self, change: Change) -> None:
        for edit in change:
            self.perform(edit)

    def go(self) -> None:
        if self._seconds() > self._retry_at and not self.is_in_doubt():
            self.flush()

    def flush(self) -> bool:
        """Send what waits. A page can't wait for the answer, so this is False only if storage is failing already."""
        if (self._unconfirmed or self._has_failed) and self.is_ours:
            self._sent += 1
            self._batches[self._sent] = dict(self._unconfirmed)
            self._send(self._sent, self._batches[self._sent])
        return not self._has_failed

    def is_in_doubt(self) -> bool:
        return bool(self._batches)

    def on_turned_back(self, number: int) -> None:
        """Storage has not tried a batch, since the tab may be behind. Its changes wait on."""
        del self._batches[number]

    def on_stored(self, number: int, failure: OSError | None) -> None:
        """Number 0 answers the reading at the start."""
        batch = self._batches.pop(number, {})
        for path, data in () if failure else batch.items():
            if data is None:
                self._stored.pop(path, None)
            else:
                self._stored[path] = data
            if all(later.get(path, data) is data for later in (self._unconfirmed, *self._batches.values())):
                self._unconfirmed.pop(path, None)
        # A dropped connection is usually back for the asking, so only a second try is told of.
        self.failure = None if isinstance(failure, StorageLost) and not self._has_failed else failure
        self._has_failed, self._retry_at = bool(failure), self._seconds() + _RETRY_SECONDS if self.failure else -inf

    def log(self, text: str) -> str:
        earlier = self._root.get(LOG)
        log = (earlier if isinstance(earlier, bytes) else b"") + text.encode(errors="replace")
        self._put(PurePath(LOG), log[-_LARGEST_LOG:])
        return LOG
