"""The names of games' files: a time, and a random tag that a round hands on to its finished file."""

import os
import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone

_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"[0-9]{8}-[0-9]{6}-[0-9]{6}-[0-9a-f]{8}")


def name_within(text: str) -> str:
    """The name that we gave a file, out of whatever a sync tool has made of it; "" if it is gone."""
    found = _NAME.search(text)
    return found[0] if found else ""


def is_before(name: str, time: datetime) -> bool:
    return name < _name(time, "")


def tag_of(name: str) -> str:
    return name_within(name)[-8:]


def time_of(name: str) -> str:
    return name_within(name)[:-9]


def round_name(now: datetime) -> str:
    return _name(now, os.urandom(4).hex())


def finished_name(now: datetime, round_: str, latest: str) -> str:
    """A finished game's name. It sorts after `latest` whatever the wall clock says, to keep the order of play."""
    for earlier in (round_, latest):
        with suppress(ValueError, OverflowError):  # not a name of ours
            now = max(now, _time_in(name_within(earlier)) + timedelta(microseconds=1))
    return _name(now, tag_of(round_) or os.urandom(4).hex())


def _time_in(name: str) -> datetime:
    """The time in a name. strptime would do, but takes longer to load than a Guess may take."""
    day, time, fraction, _tag = name.split("-")
    return datetime.fromisoformat(f"{day[:4]}-{day[4:6]}-{day[6:]}T{time[:2]}:{time[2:4]}:{time[4:]}.{fraction}+00:00")


def _name(time: datetime, tag: str) -> str:
    return f"{time.astimezone(timezone.utc):{_TIME}}-{tag}"
