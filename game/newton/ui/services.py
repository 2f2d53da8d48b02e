"""What passes between the device and its host: services one way, settings and sounds the other."""

from collections.abc import Callable, Sequence
from datetime import datetime
from enum import Enum, auto
from typing import BinaryIO, NamedTuple, Protocol

from ..drawing.assets import Typesetter, no_type


class Clock(Protocol):
    def seconds(self) -> float:
        """Seconds awake, from some fixed moment. They never run backward."""

    def now(self) -> datetime:
        """The local date and time."""


class Clipboard(Protocol):
    """Its answers may come at once, later, or never."""

    def copy(self, text: str, on_done: Callable[[bool], object]) -> None:
        """Put text on it. The answer is False if the host would not take it."""

    def paste(self, on_text: Callable[[str | None], object]) -> None:
        """Ask for its text, which is "" if it has none, and None if the host won't tell."""


class Offer(NamedTuple):
    """A file from outside."""

    name: str
    size: int
    open: Callable[[], BinaryIO]  # raises OSError


class Tray(Protocol):
    """Where files leave the Newton, and come to it: the player's downloads."""

    @property
    def place(self) -> str:
        """The folder, or "" if only the host knows it."""

    def put_out(self, name: str, data: bytes) -> str:
        """Hand over a file, and say what it is called there. Raises OSError."""

    def show(self, name: str, html: bytes) -> tuple[str, bool]:
        """Open a page. Says what it is called in `place`, if there is one, and whether it opened. Raises OSError."""

    def ask_for_backups(self, on_offers: Callable[[Sequence[Offer]], object]) -> None:
        """Ask for the zips that may be backups, the newest first. The answer may come at once, later, or never."""


class ShareSheet(Protocol):
    """The system's own list of places to send something. It opens only at a tap."""

    def send(self, text: str) -> None: ...
    def takes(self, name: str) -> bool: ...
    def send_file(self, name: str, data: bytes) -> None: ...


class Services(NamedTuple):
    clock: Clock
    clipboard: Clipboard
    tray: Tray
    locales: Sequence[str] = ()  # the most wanted first
    address: str = ""  # where this Newton is on the web, if it is
    typesetter: Typesetter = no_type
    share_sheet: ShareSheet | None = None
    raise_keyboard: Callable[[], object] | None = None  # where the host has one on its screen


class Settings(NamedTuple):
    hold_seconds: float = 0.35
    sound: bool = True
    case: bool = True
    fullscreen: bool = False
    colours: str = "classic"
    title: str = ""  # of the window
    bold: bool = False
    still: bool = False
    numbers: bool = False
    fingers_ink: bool = True


class SystemLooks(NamedTuple):
    """What the player has asked of their whole system. Only a browser tells."""

    is_dark: bool = False
    is_still: bool = False


class Sound(Enum):
    CLICK = auto()
    POOF = auto()
    CRUMPLE = auto()
    FLIP = auto()
    HIT = auto()
    REFLECT = auto()
    EXIT = auto()
    WIN = auto()
