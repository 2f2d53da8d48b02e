"""One running copy's view of the records: what is stored, with its own changes on top until they are too."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from typing import TypeVar

from ..work import Work
from .joining import joined
from .records import BELONGINGS, LOG, NEWTON, PLAYER, Bodies, Key, LeftOut, Store

T = TypeVar("T")
News = dict[Key, Key]  # each record that has changed elsewhere, with where this copy's own version now is

_RETRY_SECONDS = 1
_LARGEST_LOG = 1 << 20


class Saves:
    def __init__(self, store: Store, seconds: Callable[[], float]) -> None:
        self._store, self._seconds, self.files, self.troubles = store, seconds, store.files, store.troubles
        self.on_news: Callable[[News], object] = lambda news: None
        self.when_saved: list[Callable[[], object]] = []  # each is called once, as soon as nothing waits
        self.waiting: Bodies = {}  # until they have been read back equal
        self.failure: OSError | None = None  # of the latest commit
        self.is_failing = False  # twice running: a dropped connection is often back at once
        self.unread: OSError | None = None  # why what was read since the latest look may lack something
        self._sent: Bodies | None = None  # until the store answers
        self._erased: set[str] = set()
        self._due = -inf
        self._version = self._read(store.version) or 0

    def _read(self, read: Callable[[], T]) -> T | None:
        try:
            return read()
        except OSError as error:
            self._version, self.unread = 0, error  # so all is news later, and nothing unseen is written over
            return None

    def get(self, key: Key) -> str | None:
        return self.waiting[key] if key in self.waiting else self._read(lambda: self._store.get(key))

    def names(self, owner: str, kind: str) -> list[str]:
        stored = dict.fromkeys(self._read(lambda: self._store.names(owner, kind)) or (), "{}")
        changed = {key.name: body for key, body in self.waiting.items() if key[:2] == (owner, kind)}
        return sorted(name for name, body in (stored | changed).items() if body)

    def keys_of(self, owner: str) -> Iterator[Key]:
        return (Key(owner, kind, name) for kind in BELONGINGS for name in self.names(owner, kind))

    def decoded(self, key: Key, decode: Callable[[str], T]) -> T | None:
        """A record that makes no sense is moved out to a file, and the player is told."""
        if body := self.get(key):
            try:
                return decode(body)
            except ValueError as error:
                self.troubles.append(LeftOut(path := f"damaged/{'-'.join(filter(None, key))}.json", error))
                with suppress(OSError):
                    self.files.write(path, body.encode())
                    self.put(key, None)
        return None

    def put(self, key: Key, body: str | None) -> None:
        """All that is put between two calls of `go` is one commit."""
        if not (body and key.owner in self._erased):
            self.waiting[key] = body
            self._due = self._due if self.is_failing else -inf

    def look(self) -> None:
        """Commit what waits, and read what other copies have changed. A browser answers later."""
        self._due = -inf
        self.go()

    def go(self) -> None:
        """Look, if there is something to commit or it is time. Call this often."""
        while self._sent is None and self._seconds() >= self._due:
            self._exchange(dict(self.waiting))

    def _exchange(self, writes: Bodies) -> None:
        self._sent, self._due = dict(self.waiting), self._seconds() + self._store.look_seconds
        owners = (Key(NEWTON, PLAYER, key.owner) for key in writes)
        self._store.exchange(self._version, {*writes, *owners}, writes, self._on_answer)

    def _on_answer(self, version: int, changed: Bodies, failure: OSError | None) -> None:
        sent, self._sent, self._version, news = self._sent or {}, None, version, News()
        self.is_failing, self.failure, self.unread = bool(failure and self.failure), failure, failure and self.unread
        for key, body in changed.items():
            if self.waiting.get(key, "") == body:
                del self.waiting[key]
            elif sent.get(key, "") != body:
                news |= self._join(key, body)
            if key.kind == PLAYER:
                (self._erased.discard if self.get(key) else self._erased.add)(key.name)
        for key in [key for key in (*changed, *self.waiting) if key.owner in self._erased and self.get(key)]:
            self.put(key, None)
        if failure or self.waiting:
            self._due = -inf if self.waiting and not self.is_failing else self._seconds() + _RETRY_SECONDS
        if news:
            self.on_news(news)
        while self.when_saved and not self.waiting:
            self.when_saved.pop()()

    def _join(self, key: Key, theirs: str | None) -> News:
        """A change that had to wait is joined to theirs. A removal gives way, unless it erases a player."""
        ours = self.waiting.pop(key, "")
        if key.kind == PLAYER and theirs and ours is None:
            self.put(key, None)
        elif ours and (kept := joined(key, ours, {key: theirs}, is_later=True)):
            self.put(*kept)
            return dict.fromkeys((key, kept[0]), kept[0])
        return {key: key}

    def add(self, plan: Callable[[], Bodies]) -> Work[bool]:
        """Commit many records, which come back as news. Unlike a move, they don't wait if that fails."""
        self.look()
        yield from self._until_answered()
        self._exchange(writes := plan())
        yield from self._until_answered()
        return any(self.get(key) == body for key, body in writes.items())

    def _until_answered(self) -> Work[None]:
        while self._sent is not None:
            yield

    def close(self) -> bool:
        """False if something could not be saved."""
        self._store.close()
        return not self.waiting

    def log(self, text: str) -> str:
        """Add to the log of errors, and say where that is; "" if it can't be written."""
        with suppress(OSError):
            earlier = b"".join(map(self.files.read, self.files.under(LOG)))
            return self.files.write(LOG, (earlier + text.encode(errors="replace"))[-_LARGEST_LOG:])
        return ""
