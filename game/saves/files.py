"""Reading and changing the store's files, without ever harming what is there."""

import os
from collections.abc import Callable, Generator, Iterator
from enum import Enum, auto
from itertools import takewhile
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from .document import TooNew
from .merging import merged
from .store import Edit, Remove, Rename, Store, Write

T = TypeVar("T")

ROOT = PurePath()
_LARGEST_FILE = 8 << 20


class Mishap(Enum):
    UNLISTABLE = auto()
    UNREADABLE = auto()
    TOO_NEW = auto()
    SET_ASIDE = auto()
    LEFT_DAMAGED = auto()
    HALF_MOVED = auto()  # a removed player's files
    HALF_RESTORED = auto()


class Trouble(NamedTuple):
    """Something that the player must be told."""

    mishap: Mishap
    path: PurePath = ROOT
    cause: Exception | None = None


class Files:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._not_ours: set[PurePath] = set()  # newer or unreadable files, which must not be overwritten
        self._troubles: list[Trouble] = []

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def tell(self, trouble: Trouble) -> None:
        self._troubles.append(trouble)

    @property
    def are_ours(self) -> bool:
        return self._store.is_ours

    def claim(self) -> None:
        self._store.claim()

    def take_over(self) -> None:
        """Go on from what another copy has stored, and add to it what this one could not save."""
        self.forget_whose()
        edits = [merged(path, unsaved, self.read(path, bytes)) for path, unsaved in self._store.take_over().items()]
        # As one change, in the order of their making, since a later one may rely on an earlier.
        self.change(*(edit for edit in edits if edit and edit.path not in self._not_ours))

    def go(self) -> None:
        """Start on the changes that wait. Call this often: it also gives failed ones another try."""
        self._store.go()

    @property
    def failure(self) -> Exception | None:
        return self._store.failure

    def flush(self) -> bool:
        """Finish the changes that wait. False if something could not be saved."""
        return self._store.flush()

    def await_answer(self) -> Generator[None, None, None]:
        """Wait until `flush` can tell for sure whether all that has been changed so far is saved."""
        self.flush()
        while self._store.is_in_doubt():
            yield

    def close(self) -> bool:
        if not (self.flush() or self.are_ours):
            self.take_over()
        return self.flush()

    def change(self, *edits: Write | Remove) -> None:
        """Make these edits soon, in order. None is made unless those before it have been."""
        allowed = tuple(takewhile(lambda edit: edit.path not in self._not_ours, edits))
        if allowed:
            self._store.queue(allowed)

    def write(self, path: PurePath, data: bytes) -> None:
        self.change(Write(path, data))

    def change_now(self, *edits: Edit) -> bool:
        """Make these edits at once, in order. False if one fails, and then the rest are dropped."""
        try:
            for edit in edits:
                self._store.perform(edit)
        except OSError:
            return False
        return True

    def read(self, path: PurePath, decode: Callable[[bytes], T]) -> T | None:
        try:
            if len(data := self._store.read(path, _LARGEST_FILE + 1)) > _LARGEST_FILE:
                raise ValueError("It is over 8 MiB.")
            return decode(data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (TooNew, OSError) as error:
            self._not_ours.add(path)
            self.tell(Trouble(Mishap.TOO_NEW if isinstance(error, TooNew) else Mishap.UNREADABLE, path, error))
        except ValueError as error:
            self.set_aside(path, error)
        return None

    def listing(self, folder: PurePath) -> list[str]:
        try:
            return sorted(self._store.listing(folder))
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self.tell(Trouble(Mishap.UNLISTABLE, folder, error))
            return []

    def walk(self, path: PurePath) -> Iterator[PurePath]:
        """All the files that lie under `path`; or `path` itself, which may not be there. Raises OSError."""
        try:
            names = sorted(self._store.listing(path))
        except (FileNotFoundError, NotADirectoryError):
            yield path
            return
        for name in names:
            yield from self.walk(path / name)

    def raw(self, path: PurePath, most_bytes: int) -> bytes | None:
        """A file as it is, sound or not. None if there is none. Raises OSError."""
        try:
            return self._store.read(path, most_bytes)
        except (FileNotFoundError, NotADirectoryError):
            return None

    def forget_whose(self) -> None:
        """The files have all been replaced, so none is known to be newer or unreadable."""
        self._not_ours.clear()

    def saves_in(self, folder: PurePath) -> list[str]:
        """The names of the saves in a folder, without .json."""
        names = self.listing(folder)
        return [name.removesuffix(".json") for name in names if name.endswith(".json") and name[0] != "."]

    def set_aside(self, path: PurePath, damage: ValueError) -> None:
        if not (is_moved := self.move(path, "damaged")):
            self._not_ours.add(path)
        self.tell(Trouble(Mishap.SET_ASIDE if is_moved else Mishap.LEFT_DAMAGED, path, damage))

    def move(self, path: PurePath, folder: str) -> bool:
        target = PurePath(folder, f"{path.stem}-{os.urandom(4).hex()}.json")
        return self.change_now(Rename(path, target, leaves_link=True))  # for the next save

    def log_error(self, text: str) -> str:
        """Add to the log of errors, and say where that is; "" if it can't be written."""
        try:
            return self._store.log(text)
        except OSError:
            return ""
