"""Time, handed in, so that scripts and tests can own it."""

from __future__ import annotations

import time
from datetime import datetime, timedelta, timezone


class Clock:
    def seconds(self) -> float:
        """Seconds from some fixed moment. They never run backward."""
        return time.perf_counter()

    def now(self) -> datetime:
        """The local date and time."""
        return datetime.now().astimezone()


class FakeClock(Clock):
    """Moves only when told to. It starts on the day that the MessagePad went on sale."""

    def __init__(self, start: datetime = datetime(1993, 8, 2, 10, 10, tzinfo=timezone.utc)) -> None:
        self._start = start
        self._microseconds = 0

    def advance(self, seconds: float) -> None:
        self._microseconds += round(seconds * 1e6)

    def seconds(self) -> float:
        return self._microseconds / 1e6

    def now(self) -> datetime:
        return self._start + timedelta(microseconds=self._microseconds)
