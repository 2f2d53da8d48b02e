"""Records, and what a host must supply to keep them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from typing import NamedTuple, Protocol

NEWTON = ""  # owns the list of players, and the preferences that are the same for all of them

# The kinds of record. Each is a folder's name in a backup.
PLAYER, PREF, NOTE, BIN = "player", "prefs", "notes", "bin"
ROUND, CLOCK, GAME = "playing", "clock", "finished"
ASIDE = "aside"  # a match or the guided game, in version 1 of the database
BOARD = "board"  # the Sandbox's, or the study board
# A round comes before its finished game, so that a backup misses no round that ends meanwhile.
BELONGINGS = (PREF, BOARD, ROUND, CLOCK, GAME, NOTE, BIN)

LOG = "errors.log"


class Key(NamedTuple):
    owner: str  # a player's id, or NEWTON
    kind: str
    name: str


Bodies = dict[Key, str | None]  # JSON, or None for a record that is removed
Answer = Callable[[int, Bodies, OSError | None], object]


class StorageFull(OSError):
    """The disk or the browser will keep no more."""


class StorageRefused(OSError):
    """A browser will keep nothing, as in some private windows."""


class StorageLost(OSError):
    """A browser has dropped its connection to the storage."""


class StorageTooNew(OSError):
    """A later release has made the database its own."""


class Damage(NamedTuple):
    """The database was damaged, and has been set aside."""

    spare: date | None  # the day of the copy that has taken its place


class LeftOut(NamedTuple):
    """A file or a record that can't be read."""

    path: str
    cause: Exception


class Files(Protocol):
    """What lies beside the records: the log, and older releases' saves. What fails raises OSError."""

    def under(self, top: str) -> Iterable[str]:
        """The paths of the files in a folder, or that of a file by this name."""

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, data: bytes, in_place_of: Mapping[str, bytes] = {}) -> str:
        """Then remove those files of `in_place_of` that are still as given. Says where the new one is."""


class Store(Protocol):
    """Each commit has a version, from one counter that only rises. A reading that fails raises OSError."""

    look_seconds: float  # between looks for other copies' changes
    troubles: list[Damage | LeftOut]  # that the player is yet to be told of

    @property
    def files(self) -> Files: ...
    def version(self) -> int: ...
    def get(self, key: Key) -> str | None: ...
    def names(self, owner: str, kind: str) -> Iterable[str]: ...

    def exchange(self, since: int, relied_on: Collection[Key], writes: Bodies, answer: Answer) -> None:
        """Commit all the writes; or none, if a record that they rely on has changed since the version `since`.

        `answer` gets, now or later: the latest version, each record that has changed since, and any failure.
        The writes are among those records, as they were read back.
        """

    def close(self) -> None: ...
