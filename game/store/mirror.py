"""A browser's store: a copy in memory of what has been read from IndexedDB, which answers later.

Records cross to and from `web/saves.js` as JSON, each `[owner, kind, name, body]`.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from math import inf

from .records import Answer, Bodies, Damage, Key, LeftOut, StorageFull, StorageLost, StorageRefused, StorageTooNew

_FAILURES = {"QuotaExceededError": StorageFull, "SecurityError": StorageRefused, "VersionError": StorageTooNew}


class MirroredFiles:
    def __init__(
        self, files: Mapping[str, bytes], send: Callable[[str, bytes, list[tuple[str, bytes]]], object]
    ) -> None:
        self._files, self._send = dict(files), send

    def under(self, top: str) -> Iterable[str]:
        return [path for path in self._files if f"{path}/".startswith(f"{top}/")]

    def read(self, path: str) -> bytes:
        return self._files[path]

    def write(self, path: str, data: bytes, in_place_of: Mapping[str, bytes] = {}) -> str:
        self._files = {old: kept for old, kept in self._files.items() if old not in in_place_of} | {path: data}
        self._send(path, data, [*in_place_of.items()])
        return path


class Mirror:
    look_seconds = inf  # other tabs say when they have written

    def __init__(self, stored: str, files: MirroredFiles, send: Callable[[str], object]) -> None:
        """`stored` is the answer to a first look. `send` starts an exchange, whose answer goes to `on_answer`."""
        self.files, self._send, self.troubles = files, send, list[Damage | LeftOut]()
        self._bodies = defaultdict[tuple[str, str], dict[str, str | None]](dict)
        self._answer: Answer = lambda *_: None
        self.on_answer(stored)

    def version(self) -> int:
        if isinstance(self._failure, StorageLost | StorageTooNew):  # so what is stored is not known
            raise self._failure
        return self._version

    def get(self, key: Key) -> str | None:
        return self._bodies[key[:2]].get(key.name)

    def names(self, owner: str, kind: str) -> Iterable[str]:
        return self._bodies[owner, kind]

    def exchange(self, since: int, relied_on: Collection[Key], writes: Bodies, answer: Answer) -> None:
        self._answer = answer
        self._send(json.dumps([since, [*relied_on], [[*key, body] for key, body in writes.items()]]))

    def on_answer(self, answer: str) -> None:
        self._version: int
        self._version, rows, error = json.loads(answer)
        changed: Bodies = {Key(*key): body for *key, body in rows}
        for key, body in changed.items():
            self._bodies[key[:2]][key.name] = body
            if not body:
                del self._bodies[key[:2]][key.name]
        self._failure: OSError | None = _FAILURES.get(error, StorageLost)() if error else None
        self._answer(self._version, changed, self._failure)

    def close(self) -> None: ...
