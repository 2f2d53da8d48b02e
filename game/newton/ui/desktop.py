"""What the device needs of its host. `main` hands these in."""

from datetime import datetime
from typing import Protocol


class Clock(Protocol):
    def seconds(self) -> float:
        """Seconds awake, from some fixed moment. They never run backward."""

    def now(self) -> datetime:
        """The local date and time."""


class Clipboard(Protocol):
    def copy(self, text: str) -> bool:
        """False if the desktop would not take it."""

    def paste(self) -> str: ...
