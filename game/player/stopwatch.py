"""The time that a round has taken."""

from datetime import datetime
from typing import Protocol

from ..saves.codec import AnyRound


class TimeSource(Protocol):
    def seconds(self) -> float: ...
    def now(self) -> datetime: ...


class Stopwatch:
    def __init__(self, clock: TimeSource, seconds: float = 0) -> None:
        self._clock, self._banked = clock, seconds
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        running = 0 if self._running_since is None else self._clock.seconds() - self._running_since
        return round(self._banked + running, 3)

    def follow(self, round_: AnyRound, is_in_view: bool) -> bool:
        """Run from the first shot to the end, while the board can be seen. True if it is running."""
        should_run = is_in_view and round_.has_begun and not round_.is_over
        if should_run != (self._running_since is not None):
            self._banked = self.seconds
            self._running_since = self._clock.seconds() if should_run else None
        return should_run
