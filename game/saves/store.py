"""The place where a Newton's files are kept, which its host hands in, and the one way to change them."""

from collections.abc import Callable, Iterable
from pathlib import PurePath
from typing import NamedTuple, Protocol

LOG = "errors.log"


class StorageFull(OSError):
    """A browser will keep no more."""


class StorageRefused(OSError):
    """A browser will keep nothing, as in some private windows."""


class StorageLost(OSError):
    """A browser has dropped its connection to the storage."""


class Write(NamedTuple):
    """Replace a file, whole or not at all."""

    path: PurePath
    data: bytes


class Remove(NamedTuple):
    """Remove a file or a whole folder, if it is there. Of a link, only the link goes."""

    path: PurePath


class Rename(NamedTuple):
    """Move a file or a folder, whole or not at all."""

    path: PurePath
    target: PurePath
    leaves_link: bool = False  # and moves the file behind it


Edit = Write | Remove | Rename
Change = tuple[Write | Remove, ...]  # edits that go together: none is made until those before it have been


class Unsaved(NamedTuple):
    """A file whose change is still waiting. None stands for no file."""

    before: bytes | None  # as this copy last knew it to be stored
    data: bytes | None


class Store(Protocol):
    """Paths run from the data folder. It reads as if all that waits had been made. What fails raises OSError."""

    def read(self, path: PurePath, most_bytes: int) -> bytes: ...
    def listing(self, folder: PurePath) -> list[str]: ...

    @property
    def is_ours(self) -> bool:
        """False once another copy of the program has taken over. Then no edit is stored, and changes wait."""

    def claim(self) -> None:
        """Let any other copy know that this one has started."""

    def take_over(self) -> dict[PurePath, Unsaved]:
        """Go on from what is stored now. The changes that were waiting are handed back."""

    def perform(self, edit: Edit) -> None:
        """Make one edit at once."""

    def queue(self, change: Change) -> None:
        """Add a change to those that wait. One that fails waits on, and is tried again."""

    def go(self) -> None:
        """Start on what waits, without holding up the pen."""

    @property
    def failure(self) -> Exception | None:
        """Why some change is still unsaved, for as long as one is."""

    def flush(self) -> bool:
        """Finish what waits. False if some of it has failed."""

    def is_in_doubt(self) -> bool:
        """Whether some edit that has been made may yet turn out to have failed."""

    def log(self, text: str) -> str:
        """Add to the log of errors, and say where that is."""


def _paths_in(change: Change) -> set[PurePath]:
    return {edit.path for edit in change}


def add_change(waiting: list[Change], change: Change) -> None:
    """Put a change last. A lone edit of a file replaces another that is still waiting, so that the list stays short."""
    paths = _paths_in(change)
    latest = next((place for place in reversed(range(len(waiting))) if paths & _paths_in(waiting[place])), None)
    if latest is not None and len(waiting[latest]) == len(change) == 1:
        del waiting[latest]
    waiting.append(change)


def carry_out(changes: Iterable[Change], attempt: Callable[[Edit], bool]) -> list[Change]:
    """Make the changes in order, and return what is left. A failure holds up only those that share a file with it."""
    left, held_up = list[Change](), set[PurePath]()
    for change in changes:
        if held_up.isdisjoint(_paths_in(change)):
            while change and attempt(change[0]):
                change = change[1:]
        if change:
            left.append(change)
            held_up |= _paths_in(change)
    return left
