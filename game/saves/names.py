"""The names of games' records: a time, and a random tag that a round hands on to its finished game."""

import os
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from ..store.joining import tag_of


def time_of(name: str) -> str:
    return name.rpartition("-")[0]


def name_at(time: datetime, tag: str = "") -> str:
    return f"{time.astimezone(timezone.utc):%Y%m%d-%H%M%S-%f}-{tag or os.urandom(4).hex()}"


def finished_name(now: datetime, round_: str, latest: str) -> str:
    """A finished game's name. It sorts after `latest` whatever the wall clock says, to keep the order of play."""
    for earlier in (round_, latest):
        with suppress(ValueError, OverflowError):  # not a name of ours
            now = max(now, time_in(earlier) + timedelta(microseconds=1))
    return name_at(now, tag_of(round_))


def time_in(name: str) -> datetime:
    """Raises ValueError if it is not ours. strptime takes longer to load than a Guess may take."""
    day, time, fraction, _tag = name.split("-")
    return datetime.fromisoformat(f"{day[:4]}-{day[4:6]}-{day[6:]}T{time[:2]}:{time[2:4]}:{time[4:]}.{fraction}+00:00")
