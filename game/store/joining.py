"""The one rule for two copies of a record, whether the other comes from a window or from a backup."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any
from zlib import crc32

from .records import BIN, CLOCK, NOTE, PLAYER, PREF, ROUND, Key

WORKS = (ROUND, NOTE, BIN)  # of which two copies can both be kept


def _original(name: str) -> str:
    return name.split("~")[0]


def tag_of(name: str) -> str:
    """The random end of a name. A round's copies, its clock and its finished game all have it."""
    return _original(name)[-8:]


def family_of(key: Key) -> Key:
    """What a work's copies share: its key without any tags, and out of the bin."""
    owner, kind, name = key
    return Key(owner, NOTE if kind == BIN else kind, _original(name).rsplit("-", 1)[0]) if kind in WORKS else key


def fields_of(body: str | None) -> dict[str, Any]:
    with suppress(ValueError, TypeError):  # a removed or damaged record holds nothing
        return dict(json.loads(body or ""))
    return {}


def work_in(body: str | None) -> set[object]:
    """What a player has put into a round, a match or a note. A copy that has it all has gone as far."""
    fields = fields_of(body)
    match = fields.get("match", {})
    work: set[object] = {*map(str, fields.get("strokes", ()))}
    for each in (fields, match.get("seeking") or {}, *match.get("done", ())):
        puzzle = each.get("code") or each.get("start")
        work |= {puzzle, each.get("assisted"), *((puzzle, *move) for move in enumerate(each.get("moves", ())))}
    return {*filter(None, (*work, match.get("balls")))}  # a hider may yet lift any ball, so those are none


def joined(key: Key, ours: str, stored: Mapping[Key, str | None], is_later: bool) -> tuple[Key, str] | None:
    """What to write so that `ours` is kept too. `stored` has the records of its family. None if they hold it."""
    if key.kind in WORKS:
        work, others = work_in(ours), {each: work_in(body) for each, body in stored.items() if body}
        if any(work <= other for other in others.values()):
            return None
        # Its name comes from its content, so that the same copy is never added twice, whatever became of it.
        copy = key._replace(name=f"{_original(key.name)}~{crc32(ours.encode()):08x}") if key in stored else key
        behind = (each for each, other in others.items() if each.kind == key.kind and other and other < work)
        return None if copy in others else (next(behind, copy), ours)
    if not stored.get(key):
        return None if key.kind == PLAYER and key in stored else (key, ours)  # one who is erased stays so
    mine, theirs = fields_of(ours), fields_of(stored[key])
    if key.kind == PREF and isinstance(items := theirs.get(key.name), list):
        known = {*map(str, items)}
        theirs[key.name] = (missing := [item for item in mine[key.name] if str(item) not in known]) + items
        return (key, json.dumps(theirs)) if missing else None
    is_kept = mine["seconds"] > theirs.get("seconds", 0) if key.kind == CLOCK else is_later and key.kind != PLAYER
    return (key, ours) if is_kept else None
