"""Reading and writing under the data folder, without ever harming what is there."""

import os
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from .document import TooNew
from .lock import FolderLock
from .writer import Writer

T = TypeVar("T")

_LARGEST_FILE = 8 << 20
_LARGEST_LOG = 1 << 20
_STALE_SECONDS = 24 * 3600


class Mishap(Enum):
    IN_USE = auto()  # by another copy of the program
    UNWRITABLE = auto()
    UNLISTABLE = auto()
    UNREADABLE = auto()
    TOO_NEW = auto()
    SET_ASIDE = auto()
    LEFT_DAMAGED = auto()


class Trouble(NamedTuple):
    """Something that the player must be told."""

    mishap: Mishap
    path: Path  # from the data folder
    cause: str = ""  # in the system's words, or the decoder's


class Files:
    def __init__(self, root: Path, writer: Writer) -> None:
        self.root, self._writer = root, writer
        self._lock = FolderLock(root)
        self._may_write: bool | None = None  # unknown until the folder is claimed
        self._held_back: list[tuple[Path, bytes | None, bool]] = []  # until then
        self._not_ours: set[Path] = set()  # newer or unreadable files, which must not be overwritten
        self._troubles: list[Trouble] = []

    def take_troubles(self) -> list[Trouble]:
        """Call this often: it also gives failed writes another try."""
        self._writer.retry_if_due()
        while self._writer.failures:
            self._note(Mishap.UNWRITABLE, self.root, self._writer.failures.popleft())
        troubles, self._troubles = self._troubles, []
        return troubles

    def claim(self) -> bool:
        """Take the folder for this copy of the program. If another has it, this one will write nothing."""
        if self._may_write is None:
            self._may_write = self._lock.take()
            if not self._may_write:
                self._note(Mishap.IN_USE, self.root)
            for chore in self._held_back:
                self.write(*chore)
        return self._may_write

    def go(self) -> None:
        self._writer.go()

    def flush(self) -> bool:
        """False if something could not be saved."""
        return not self.claim() or self._writer.flush()

    def close(self) -> bool:
        is_saved = self.flush()
        self._lock.release()
        return is_saved

    def write(self, path: Path, data: bytes | None, before_removals: bool = False) -> None:
        """None removes the file."""
        if self._may_write is None:
            self._held_back.append((path, data, before_removals))
        elif self._may_write and path not in self._not_ours:
            self._writer.write(path, data, before_removals)

    def read(self, path: Path, decode: Callable[[bytes], T]) -> T | None:
        try:
            if path.stat().st_size > _LARGEST_FILE:
                raise ValueError("It is over 8 MiB.")
            return decode(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (TooNew, OSError) as error:
            self._not_ours.add(path)
            self._note(Mishap.TOO_NEW if isinstance(error, TooNew) else Mishap.UNREADABLE, path, error)
        except ValueError as error:
            self.set_aside(path, str(error))
        return None

    def listing(self, folder: Path) -> list[str]:
        try:
            return sorted(os.listdir(folder))  # noqa: PTH208 - names alone are far quicker than paths
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._note(Mishap.UNLISTABLE, folder, error)
            return []

    def saves_in(self, folder: Path) -> list[str]:
        """Their names, without .json. Drafts that a kill left there long ago are cleared away."""
        names = self.listing(folder)
        for draft in (folder / name for name in names if name.endswith(".tmp")):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _STALE_SECONDS:
                    self.write(draft, None)
        return [name.removesuffix(".json") for name in names if name.endswith(".json") and name[0] != "."]

    def set_aside(self, path: Path, damage: str) -> None:
        if self.move(path, "damaged"):
            self._note(Mishap.SET_ASIDE, path, damage)
        else:
            self._not_ours.add(path)
            self._note(Mishap.LEFT_DAMAGED, path, damage)

    def move(self, path: Path, folder: str) -> bool:
        refuge = self.root / folder / f"{path.stem}-{os.urandom(4).hex()}.json"
        if not self.claim():
            return False
        try:
            refuge.parent.mkdir(exist_ok=True)
            _move(path.resolve(), refuge)  # a link stays, for the next save to go through
        except OSError:
            return False
        return True

    def move_all(self, places: Mapping[Path, Path]) -> bool:
        """Once all that waits is written. False if that can't be done."""
        if not (self.claim() and self._writer.flush()):
            return False
        try:
            for path, target in places.items():
                target.parent.mkdir(parents=True, exist_ok=True)
                _move(path, target)
        except OSError:
            return False
        return True

    def log_error(self, text: str) -> Path | None:
        """Where it was written, if it could be."""
        log = self.root / "errors.log"
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            if log.exists() and log.stat().st_size > _LARGEST_LOG:
                log.replace(self.root / "errors.old.log")
            with log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(text)
        except OSError:
            return None
        return log

    def _note(self, mishap: Mishap, path: Path, cause: object = "") -> None:
        self._troubles.append(
            Trouble(mishap, path.relative_to(self.root), getattr(cause, "strerror", "") or str(cause))
        )


def _move(path: Path, target: Path) -> None:
    import shutil  # slow to load, and seldom needed

    shutil.move(path, target)
