"""The preferences, each a record. A game declares its own beside its codec."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, TypeVar, cast

from ..rules.errors import quoted
from ..store.records import NEWTON, PREF, Key
from ..store.saves import Saves
from .document import Document, field, number, pack, unpack

T = TypeVar("T")
Reader = Callable[[Document, str], T]  # given the field's name; raises ValueError
KNOWN_PREFS: list[Pref[Any]] = []  # each as it is declared, so that Restore can overlook none


@dataclass(eq=False, repr=False)
class Pref(Generic[T]):
    name: str
    default: T
    read: Reader[T] | None = None  # if not every value of the default's type will do
    write: Callable[[T], object] = lambda value: value
    kind: str = PREF  # a board is no preference, but is read and set in the same way

    def __post_init__(self) -> None:
        KNOWN_PREFS.append(self)

    @cache  # noqa: B019 - a preference lasts as long as the program
    def key_for(self, owner: str) -> Key:
        return Key(NEWTON if self in DEVICE_PREFS else owner, self.kind, self.name)

    def value_in(self, document: Document) -> T:
        if self.read and self.name in document:
            return self.read(document, self.name)
        return field(document, self.name, type(self.default))

    def encode(self, value: T) -> str:
        return pack(self.kind, {self.name: self.write(value)})


class Prefs:
    """One player's, and the device's."""

    def __init__(self, saves: Saves, owner: str, values: dict[Key, Any]) -> None:
        """`values` has those that have been read, for all players."""
        self._saves, self._owner, self._values = saves, owner, values

    def __getitem__(self, pref: Pref[T]) -> T:
        if (key := pref.key_for(self._owner)) not in self._values:
            value = self._saves.decoded(key, lambda body: pref.value_in(unpack(body)))
            self._values[key] = pref.default if value is None else value
        return cast(T, self._values[key])

    def set(self, pref: Pref[T], value: T) -> None:
        key = pref.key_for(self._owner)
        if pref in WINDOW_PREFS:  # another window may have stored its own since
            self._values.pop(key, None)
        if value != self[pref]:
            self._values[key] = value
            self._saves.put(key, pref.encode(value))


def one_of(choices: Mapping[str, T]) -> Reader[T]:
    def read(document: Document, name: str) -> T:
        word = field(document, name, str).strip().lower()
        if word not in choices:
            raise ValueError(f"Its {name} must be one of {', '.join(choices)}, not {quoted(word)}.")
        return choices[word]

    return read


def _read_names(document: Document, name: str) -> frozenset[str]:
    return frozenset(field({name: each}, name, str) for each in field(document, name, list))


def names_pref(name: str, kind: str = PREF) -> Pref[frozenset[str]]:
    """A set. Like any preference that is written as a list, it keeps what two copies have added."""
    return Pref(name, frozenset(), _read_names, sorted, kind)


def _yes_no_or_null(document: Document, name: str) -> bool | None:
    return None if document[name] is None else field(document, name, bool)


SYSTEMS = "system"
APP = Pref("app", "blackbox")  # the one that was open last
SHOWN = Pref("shown", "")  # the name of the round or the result that was, or else "home"
HOLD_MS = Pref("hold_ms", 350, partial(number, low=150, high=2000))
SHOW_CLOCK = Pref("show_clock", True)
WELCOMED = Pref("welcomed", False)  # the Notepad's first note has been put there
SHOW_CASE = Pref("case", True)
FULLSCREEN = Pref("fullscreen", False)
SOUND = Pref("sound", True)
COLOURS = Pref("colours", SYSTEMS, one_of({name: name for name in (SYSTEMS, "classic", "contrast", "backlit", "dark")}))
BOLD = Pref("bold", False)
STILL = Pref[bool | None]("still", None, _yes_no_or_null)  # nothing moves or flashes. None follows the system
FINGERS_INK = Pref[bool | None]("fingers_ink", None, _yes_no_or_null)  # None until a stylus has been used
NUMBERS = Pref("numbers", False)  # on the edge squares
LANGUAGE = Pref("language", "")  # the system's, unless one is chosen
PLAYER = Pref("player", "")  # the id of the one who played last
WARNED_OF_CLEARING = Pref("warned_of_clearing", False)  # that a browser may clear the saves
DEVICE_PREFS: tuple[Pref[Any], ...] = (
    SHOW_CASE,
    FULLSCREEN,
    SOUND,
    COLOURS,
    BOLD,
    STILL,
    FINGERS_INK,
    NUMBERS,
    LANGUAGE,
    PLAYER,
    WARNED_OF_CLEARING,
)  # the same for every player
WINDOW_PREFS: tuple[Pref[Any], ...] = (
    PLAYER,
    APP,
    SHOWN,
    FULLSCREEN,
)  # a window keeps its own, whatever another chooses
