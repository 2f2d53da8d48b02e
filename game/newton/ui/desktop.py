"""What the device needs of its host. `main` hands these in."""

from collections.abc import Callable
from datetime import datetime
from typing import Protocol


class Clock(Protocol):
    def seconds(self) -> float:
        """Seconds awake, from some fixed moment. They never run backward."""

    def now(self) -> datetime:
        """The local date and time."""


class Clipboard(Protocol):
    def copy(self, text: str) -> bool:
        """Put text on it. False if the host would not take it."""

    def paste(self, on_text: Callable[[str], object]) -> None:
        """Ask for its text, which is "" if it has none. The answer may come at once, later, or never."""
