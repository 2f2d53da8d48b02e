"""The desktop's store: one table in SQLite, a spare copy of it, and the folder that they are in."""

import os
import sqlite3
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from .records import PLAYER, Answer, Bodies, Damage, Key, LeftOut, StorageFull, StorageTooNew

FORMAT = 3  # raise it with any record's format, so that an older release leaves the database alone
_PATIENCE_SECONDS = 0.25  # with another copy's commit
_DEEPEST = 6  # folders, in any release's saves
_SETTINGS = "PRAGMA secure_delete = ON; PRAGMA fullfsync = ON"
_SCHEMA = f"""BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS records (owner, kind, name, version, body, UNIQUE (owner, kind, name));
    CREATE INDEX IF NOT EXISTS changes ON records (version);
    CREATE INDEX IF NOT EXISTS living ON records (owner, kind, name) WHERE body IS NOT NULL;
    PRAGMA user_version = {FORMAT}; COMMIT"""


class Folder:
    def __init__(self, root: Path) -> None:
        self._root = root

    def under(self, top: str) -> Iterable[str]:
        start = self._root / top
        inner = (start.glob("*" + "/*" * depth) for depth in range(_DEEPEST if os.path.isdir(start) else 0))  # noqa: PTH112
        files = filter(os.path.isfile, (start, *(path for paths in inner for path in paths)))  # Path's own can raise
        return [file.relative_to(self._root).as_posix() for file in files]

    def read(self, path: str) -> bytes:
        return (self._root / path).read_bytes()

    def write(self, path: str, data: bytes, in_place_of: Mapping[str, bytes] = {}) -> str:
        (target := self._root / path).parent.mkdir(parents=True, exist_ok=True)
        with target.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file)
        for old, as_read in in_place_of.items():
            with suppress(OSError):
                if self.read(old) == as_read:
                    self._remove(Path(old))
        return str(target)

    def _remove(self, path: Path) -> None:
        """Of a link, only the link goes: another machine may use what it leads to."""
        steps = (self._root / step for step in reversed(path.parents[:-1]))
        (gone := next(filter(Path.is_symlink, steps), self._root / path)).unlink()
        os.removedirs(gone.parent)


class Database:
    look_seconds = 0.5

    def __init__(self, folder: Path) -> None:
        self.files, self.troubles = Folder(folder), list[Damage | LeftOut]()
        self._path, self._spare = folder / "newton.db", folder / "newton-spare.db"
        self._connection: sqlite3.Connection | None = None
        self._seen: float | None = None  # when the file had last changed, at the latest look
        self._spared_on: date | None = None  # the day of this run's latest commit

    def version(self) -> int:
        return sum(version or 0 for (version,) in self._ask("SELECT max(version) FROM records"))

    def get(self, key: Key) -> str | None:
        rows = self._ask("SELECT body FROM records WHERE (owner, kind, name) = (?, ?, ?)", *key)
        return rows[0][0] if rows else None

    def names(self, owner: str, kind: str) -> Iterable[str]:
        query = "SELECT name FROM records INDEXED BY living WHERE owner = ? AND kind = ? AND body IS NOT NULL"
        return [name for (name,) in self._ask(query, owner, kind)]

    def exchange(self, since: int, relied_on: Collection[Key], writes: Bodies, answer: Answer) -> None:
        if self._seen != (seen := _changed_at(self._path)):
            self._seen = seen
            self._hang_up()  # another copy may have set the file aside, or a newer release have taken it over
        failure, rows = None, []
        try:
            if writes:
                self._run(partial(self._commit, since, relied_on, writes))
                self._renew_spare()
        except OSError as error:
            failure = error
        try:
            since = since if since <= self.version() else 0  # a spare copy is behind what was read, so all is news
            rows = self._ask("SELECT version, owner, kind, name, body FROM records WHERE version > ?", since)
        except OSError as error:
            failure = error
        answer(max((row[0] for row in rows), default=since), {Key(*row[1:4]): row[4] for row in rows}, failure)

    def _commit(self, since: int, relied_on: Collection[Key], writes: Bodies, database: sqlite3.Connection) -> None:
        with database:
            database.execute("BEGIN IMMEDIATE")
            (latest,) = database.execute("SELECT coalesce(max(version), 0) FROM records").fetchone()
            changed = database.execute("SELECT owner, kind, name FROM records WHERE version > ?", [since]).fetchall()
            if latest >= since and not any(key in relied_on for key in changed):
                rows = ((*key, latest + 1, body) for key, body in writes.items())
                database.executemany("REPLACE INTO records VALUES (?, ?, ?, ?, ?)", rows)
                if any(key.kind == PLAYER and not body for key, body in writes.items()):
                    self._spare.unlink(missing_ok=True)  # first, so that no kill leaves an erased player in it
                    self._spared_on = None

    def _renew_spare(self, is_closing: bool = False) -> None:
        """At the first commit of a day, and on closing. If that fails, the older copy stays."""
        today, draft = date.today(), self._spare.with_suffix(f".{os.getpid()}.tmp")
        is_first, self._spared_on = self._spared_on != today, today
        if is_closing or (is_first and _day_of(self._spare) != today):
            with suppress(OSError):  # damage that shows only on closing waits for a start, when it can be told
                self._run(lambda database: database.execute("VACUUM INTO ?", [str(draft)]), 0 if is_closing else 3)
                draft.replace(self._spare)
            with suppress(OSError):
                for left in draft.parent.glob("newton-spare.*.tmp*"):  # by a failure or a kill
                    left.unlink()

    def close(self) -> None:
        if self._spared_on:
            self._renew_spare(is_closing=True)
        self._hang_up()

    def _ask(self, query: str, *values: object) -> list[Any]:
        """A Newton that has never saved has no database, and reading makes none."""
        is_there = self._connection or os.path.lexists(self._path) or _day_of(self._spare)
        return self._run(lambda database: database.execute(query, values).fetchall()) if is_there else []

    def _run(self, work: Callable[[sqlite3.Connection], Any], tries: int = 3) -> Any:
        is_fresh = not self._connection  # or it may be to a file that another copy has set aside already
        try:
            return work(self._connection or self._connect())
        except sqlite3.Error as error:
            self._hang_up()
            if type(error) is not sqlite3.DatabaseError or not tries:  # a locked or full one is not damaged
                raise (StorageFull if "full" in str(error) else OSError)(str(error)) from None
        if is_fresh:
            self._go_on_from_the_spare()
        return self._run(work, tries - 1)

    def _connect(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if _day_of(self._spare) and not (self._path.exists() and self._path.stat().st_size):
            self._go_on_from_the_spare()
        database = self._connection = sqlite3.connect(self._path, _PATIENCE_SECONDS, isolation_level=None)
        database.text_factory = partial(str, errors="replace")
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            self._hang_up()
            raise StorageTooNew
        database.executescript(_SETTINGS if found == FORMAT else f"{_SETTINGS}; {_SCHEMA}")
        return database

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _go_on_from_the_spare(self) -> None:
        refuge, day = self._path.parent / "damaged" / f"{date.today()}-{os.urandom(2).hex()}", _day_of(self._spare)
        refuge.mkdir(parents=True)
        for file in self._path.parent.glob(f"{self._path.name}*"):  # with any journal
            file.rename(refuge / file.name)
        if day:
            self._spare.rename(self._path)
        self.troubles.append(Damage(day))
        self._spared_on = None


def _changed_at(file: Path) -> float | None:
    with suppress(OSError):
        return file.stat().st_mtime
    return None


def _day_of(file: Path) -> date | None:
    return date.fromtimestamp(time) if (time := _changed_at(file)) else None
