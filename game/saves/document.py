"""What every save has in common: JSON, with a format and a version."""

import json
from datetime import datetime
from typing import Any, TypeVar

from ..rules.errors import quoted

T = TypeVar("T")
N = TypeVar("N", int, float)
Document = dict[str, Any]

VERSIONS = {"prefs": 14, "game": 10, "note": 1, "player": 2, "board": 1, "clock": 1, "met": 1}
VERSIONS |= {"backup": 2, "hidden": 2, "hand": 1, "aside": 1}  # the last three are now only read


class TooNew(ValueError):
    """A later release wrote this."""


class Garbled(ValueError):
    """It is not JSON at all."""


def pack(kind: str, fields: Document) -> str:
    return json.dumps({"format": kind, "version": VERSIONS[kind]} | fields)


def unpack(data: str | bytes) -> Document:
    try:
        document: Document = json.loads(data)
    except (ValueError, RecursionError):
        raise Garbled from None
    if number(document, "version", low=1) > VERSIONS.get(field(document, "format", str), 0):
        raise TooNew
    return document


def field(document: object, name: str, kind: type[T]) -> T:
    if not isinstance(document, dict) or name not in document:
        raise ValueError(f"It has no {name}.")
    value = document[name]
    if kind is float and type(value) is int and abs(value) < 1e15:
        value = float(value)
    if type(value) is not kind:
        raise ValueError(f"Its {name} can't be {quoted(value)}.")
    return value


def _within(value: N, name: str, low: int, high: int) -> N:
    if not low <= value <= high:
        raise ValueError(f"Its {name} must be from {low} to {high}, not {quoted(value)}.")
    return value


def number(document: object, name: str, low: int = 0, high: int = 10**9) -> int:
    return _within(field(document, name, int), name, low, high)


def duration(document: object, name: str = "seconds") -> float:
    return _within(field(document, name, float), name, 0, 10**9)


def moment(document: object, name: str) -> datetime:
    """Far enough from the calendar's ends to count days from."""
    when = datetime.fromisoformat(field(document, name, str))
    _within(when.year, "year", 1900, 9000)
    return when
