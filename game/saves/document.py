"""What every save has in common: JSON, with a format and a version."""

import json
from typing import Any, TypeVar

from ..rules.errors import quoted

T = TypeVar("T")
Document = dict[str, Any]

VERSIONS = {"prefs": 11, "game": 8, "hidden": 2, "note": 1, "hand": 1, "player": 1, "backup": 1}


class TooNew(Exception):
    """A later release wrote this file. It is not ours to touch."""


class Garbled(ValueError):
    """A file is not JSON at all."""


def pack(kind: str, fields: Document) -> bytes:
    lines = ({"format": kind, "version": VERSIONS[kind]} | fields).items()
    return ("{\n" + ",\n".join(f" {json.dumps(name)}: {json.dumps(value)}" for name, value in lines) + "\n}\n").encode()


def unpack(kind: str, data: bytes) -> Document:
    """The fields in a file. Raises TooNew, or ValueError for damage."""
    try:
        document: Document = json.loads(data)
    except (ValueError, RecursionError):
        raise Garbled from None
    version = field(document, "version", int)
    if version > VERSIONS[kind]:
        raise TooNew
    if version < 1 or document.get("format") != kind:
        raise ValueError("It is some other kind of file.")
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


def number(document: object, name: str, low: int = 0, high: int = 10**9) -> int:
    value = field(document, name, int)
    if not low <= value <= high:
        raise ValueError(f"Its {name} must be from {low} to {high}, not {quoted(value)}.")
    return value
