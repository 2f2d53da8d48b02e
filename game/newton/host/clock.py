"""Time, handed in, so that scripts and tests can own it."""

import time
from datetime import datetime, timedelta, timezone

_LONGEST_TURN_SECONDS = 2  # the loop asks the time several times a second, so a longer gap is sleep


class SystemClock:
    def __init__(self) -> None:
        self._last_asked, self._asleep = time.perf_counter(), 0.0

    def seconds(self) -> float:
        now = time.perf_counter()
        if now - self._last_asked > _LONGEST_TURN_SECONDS:
            self._asleep += now - self._last_asked
        self._last_asked = now
        return now - self._asleep

    def now(self) -> datetime:
        return datetime.now().astimezone()


class FakeClock:
    """A clock that moves only when told to. It starts on the day that the MessagePad went on sale."""

    def __init__(self, start: datetime = datetime(1993, 8, 2, 10, 10, tzinfo=timezone.utc)) -> None:
        self._start = start
        self._microseconds = 0

    def advance(self, seconds: float) -> None:
        self._microseconds += round(seconds * 1e6)

    def seconds(self) -> float:
        return self._microseconds / 1e6

    def now(self) -> datetime:
        return self._start + timedelta(microseconds=self._microseconds)
