"""The preferences, and their file. A game declares its own beside its codec."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar, cast

from ..rules.errors import quoted
from .document import Document, field, number, pack, unpack

T = TypeVar("T")
Reader = Callable[[Document, str], T]  # given the field's name; raises ValueError


@dataclass(eq=False, repr=False)
class Pref(Generic[T]):
    name: str
    default: T
    read: Reader[T] | None = None  # if not every value of the default's type will do
    write: Callable[[T], object] = lambda value: value


class Prefs:
    def __init__(
        self, values: dict[Pref[Any], Any], on_change: Callable[[], object], device: Prefs | None = None
    ) -> None:
        """Any that is not among `values` is the device's."""
        self._values, self._on_change, self._device = values, on_change, device

    def __getitem__(self, pref: Pref[T]) -> T:
        return self._device[pref] if self._device and pref not in self._values else cast(T, self._values[pref])

    def become(self, fresh: Prefs) -> None:
        """Take on the same preferences as read afresh, so that whoever holds these sees them."""
        self._values, self._on_change = fresh._values, fresh._on_change

    def set(self, pref: Pref[T], value: T) -> None:
        if self._device and pref not in self._values:
            self._device.set(pref, value)
        elif value != self._values[pref]:
            self._values[pref] = value
            self._on_change()


def one_of(choices: Mapping[str, T]) -> Reader[T]:
    def read(document: Document, name: str) -> T:
        word = field(document, name, str).strip().lower()
        if word not in choices:
            raise ValueError(f"Its {name} must be one of {', '.join(choices)}, not {quoted(word)}.")
        return choices[word]

    return read


def read_names(document: Document, name: str) -> frozenset[str]:
    names = field(document, name, list)
    if not all(isinstance(each, str) for each in names):
        raise ValueError(f"Its {name} must be a list of names.")
    return frozenset(names)


def _yes_no_or_null(document: Document, name: str) -> bool | None:
    return None if document[name] is None else field(document, name, bool)


SYSTEMS = "system"
APP = Pref("app", "blackbox")  # the one that was open last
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
GENERAL_PREFS: tuple[Pref[Any], ...] = (APP, HOLD_MS, SHOW_CLOCK, WELCOMED, *DEVICE_PREFS)


_OLD_DEFAULTS = ((COLOURS, "classic"), (STILL, False))


def encode_prefs(values: Mapping[Pref[Any], Any]) -> bytes:
    return pack("prefs", {pref.name: pref.write(value) for pref, value in values.items()})


def decode_prefs(known: Iterable[Pref[Any]], data: bytes) -> tuple[dict[Pref[Any], Any], list[str]]:
    """The sound preferences in a file, and what was wrong with the rest."""
    document, values, problems = unpack("prefs", data), {}, []
    for pref in (pref for pref in known if pref.name in document):
        try:
            read = pref.read or partial(field, kind=type(pref.default))
            values[pref] = read(document, pref.name)
        except ValueError as error:
            problems.append(str(error))
    if document["version"] < 11:  # these were then the defaults, and were written whether chosen or not
        values = {pref: value for pref, value in values.items() if (pref, value) not in _OLD_DEFAULTS}
    return values, problems
