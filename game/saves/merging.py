"""What becomes of a change that one copy of the program could not save before another took over."""

import json
from pathlib import PurePath

from .document import Document, pack
from .store import Remove, Unsaved, Write

# Lists that two copies can both add to.
_COLLECTIONS = ("strokes", "shapes", "codes", "helped", "timed", "learned", "l_shown")


def merged(path: PurePath, unsaved: Unsaved, theirs: bytes | None) -> Write | Remove | None:
    """The edit that keeps this copy's change, and all that the other has stored since. None if it needs none."""
    before, mine = unsaved
    if theirs == before:
        return Remove(path) if mine is None else Write(path, mine)
    if mine is None or mine == theirs:
        return None
    old, ours, other = map(_fields, (before, mine, theirs))
    changed = {name for name in ours if ours[name] != old.get(name)} - {"version"}
    if changed <= {"seconds"}:  # a clock that ran on unwatched
        return None
    if theirs is None:
        return Write(path, mine)
    if not other or other.get("version", 0) > ours["version"] or _have_parted(old, ours, other):
        return Write(path.with_stem(f"{path.stem}-copy"), mine)  # of a round's copies, the one further on opens
    for name in changed:
        if other.get(name) == old.get(name):
            other[name] = ours[name]
        elif name in _COLLECTIONS:
            other[name] = _both(old.get(name, []), ours[name], other[name])
    return Write(path, pack(ours["format"], other | {"version": ours["version"]}))


def _fields(data: bytes | None) -> Document:
    try:
        fields = json.loads(data or b"{}")
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}


def _have_parted(old: Document, ours: Document, other: Document) -> bool:
    """Whether both have made moves in one round, and not the same ones."""
    return old.get("moves") != ours.get("moves") != other.get("moves") != old.get("moves")


def _both(old: list[object], ours: list[object], other: list[object]) -> list[object]:
    """The other's items, less those that we took out, and with those that we added."""
    was, is_ours, is_theirs = ({*map(str, items)} for items in (old, ours, other))
    taken_out, added = was - is_ours, is_ours - was - is_theirs
    return [*(item for item in other if str(item) not in taken_out), *(item for item in ours if str(item) in added)]
