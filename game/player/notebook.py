"""A player's ink: a roll of notes, of which only the part in view is ever read, and the shapes of their own hand."""

import os
from bisect import bisect_left, insort
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum
from functools import lru_cache

from ..rules.errors import IllegalMove
from ..saves.notes import HAND, MOST_POINTS, InkNote, Sample, decode_note, encode_note, points_of, stroke_of
from ..saves.prefs import Prefs
from ..store.records import BIN, NOTE, Key
from ..store.saves import Saves
from .history import History

MOST_NOTES = 5_000
FULL_HEIGHT, LEAST_HEIGHT = 314, 46
_WELCOME_HEIGHT = 112
_DIGITS = 12  # in a new note's name. They are read as a fraction, so there is always room between two
_MOST_SKIPPED = 20  # empty notes at the end, on opening

NoteChange = Mapping[Key, InkNote | None]  # None for one that is no more


class NoteRefusal(Enum):
    NOTE_IS_FULL = "the note is full"
    NOTEPAD_IS_FULL = "the Notepad is full"


class Notebook:
    """A player's notes, by their places. The one after the last is blank, and comes to be when it is written on."""

    def __init__(self, saves: Saves, owner: str, now: datetime, was_welcomed: bool) -> None:
        self._saves, self._owner = saves, owner
        self._decode = lru_cache(maxsize=32)(decode_note)
        self._list_notes()
        if not (was_welcomed or self._notes or self._binned):
            self._apply({self._new_key("000000010000"): InkNote(now, _WELCOME_HEIGHT, is_welcome=True)})
        written = (place for place in reversed(range(len(self))[-_MOST_SKIPPED:]) if self.note(place, now).strokes)
        self.top = next(written, max(0, len(self) - _MOST_SKIPPED))  # the first in view

    def _list_notes(self) -> None:
        """Afresh, with nothing to undo."""
        self._notes, self._binned = (
            [Key(self._owner, kind, name) for name in self._saves.names(self._owner, kind)] for kind in (NOTE, BIN)
        )
        self._history = History[tuple[NoteChange, NoteChange]](({}, {}))  # each edit, and what takes it back

    def read_again(self) -> None:
        """Go on from what another copy has saved, at the same note. Undo would take that back too, so it ends."""
        top = self._notes[self.top : self.top + 1]
        self._list_notes()
        self.top = bisect_left(self._notes, top[0]) if top else min(self.top, len(self))

    def __len__(self) -> int:
        return len(self._notes)

    def note(self, place: int, now: datetime) -> InkNote:
        while place < len(self):
            if note := self._find(self._notes[place]):
                return note
            del self._notes[place]  # it can't be read, as the player is told
        return InkNote(now, FULL_HEIGHT)

    def _find(self, key: Key) -> InkNote | None:
        return self._saves.decoded(key, self._decode)

    def write(self, place: int, points: list[tuple[int, int]], now: datetime) -> None:
        """Add a stroke to a note. Raises IllegalMove, as do the other changes."""
        note = self.note(place, now)
        if note.points + len(points) > MOST_POINTS:
            raise IllegalMove(NoteRefusal.NOTE_IS_FULL)
        self._do({self._key_at(place, now): replace(note, strokes=(*note.strokes, stroke_of(points)))})

    def erase(self, strokes: Mapping[int, Collection[int]], now: datetime) -> None:
        """Remove strokes, given by the places of their notes and their places in those."""
        change = {}
        for place, gone in strokes.items():
            note = self.note(place, now)
            kept = tuple(stroke for number, stroke in enumerate(note.strokes) if number not in gone)
            change[self._notes[place]] = replace(note, strokes=kept)
        self._do(change)

    def split(self, place: int, y: int, now: datetime) -> None:
        """The strokes that start below `y` go to a new note."""
        note, key = self.note(place, now), self._key_at(place, now)
        is_last = place >= len(self) - 1
        if max(len(self), place + 1) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        below = [[(x, down - y) for x, down in points_of(stroke)] for stroke in note.strokes if stroke[1] >= y]
        lower = InkNote(
            now, FULL_HEIGHT if is_last else max(LEAST_HEIGHT, note.height - y), tuple(map(stroke_of, below))
        )
        upper = replace(note, height=y, strokes=tuple(stroke for stroke in note.strokes if stroke[1] < y))
        digits = _between(_digits(key), _digits(self._notes[place + 1])) if not is_last else _after(_digits(key), now)
        self._do({self._new_key(digits): lower, key: upper})

    def name_at(self, place: int) -> str:
        return self._notes[place].name

    def crumple(self, place: int) -> None:
        """Move a note to the bin, unless it has no ink to keep."""
        note = self._find(key := self._notes[place])
        self._do({self._moved(key, BIN): note, key: None} if note and note.strokes else {key: None})

    def _moved(self, key: Key, kind: str) -> Key:
        """Another window may have put it there already, or a version of its own."""
        moved = key._replace(kind=kind)
        is_free = self._saves.get(moved) in (None, self._saves.get(key))
        return moved if is_free else self._new_key(_digits(key))._replace(kind=kind)

    @property
    def binned(self) -> int:
        return len(self._binned)

    def binned_note(self, place: int) -> InkNote | None:
        return self._find(self._binned[place])

    def bring_back(self, place: int) -> int:
        """Put a binned note back where it was, and return its place."""
        if len(self) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        key = self._moved(self._binned[place], NOTE)
        self._do({key: self.binned_note(place), self._binned[place]: None})
        return self._notes.index(key)

    def empty_the_bin(self) -> None:
        self._apply(dict.fromkeys(self._binned))
        self._list_notes()

    def step(self, by: int) -> int | None:
        """Undo with -1, or redo with 1. Returns the place of what it changed, or None if there was nothing."""
        _forward, back = self._history.now
        if not self._history.step(by):
            return None
        self._apply(change := back if by < 0 else self._history.now[0])
        return bisect_left(self._notes, min(key._replace(kind=NOTE) for key in change))

    def _key_at(self, place: int, now: datetime) -> Key:
        if place < len(self):
            return self._notes[place]
        if len(self) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        return self._new_key(_after(max(map(_digits, self._notes), default="0"), now))

    def _new_key(self, digits: str) -> Key:
        return Key(self._owner, NOTE, f"{digits}-{os.urandom(4).hex()}")

    def _do(self, change: NoteChange) -> None:
        self._history.add((change, self._apply(change)))

    def _apply(self, change: NoteChange) -> NoteChange:
        """Make a change, and return the one that would take it back."""
        before = {}
        for key, note in change.items():
            keys = self._binned if key.kind == BIN else self._notes
            before[key] = self._find(key)
            if key in keys:
                keys.remove(key)
            if note:
                insort(keys, key)
            self._saves.put(key, encode_note(note) if note else None)
        return before


def _digits(key: Key) -> str:
    return key.name.split("-")[0].ljust(_DIGITS, "0")


def _after(digits: str, now: datetime) -> str:
    """The time comes into it, so that two devices' notes add up in the order of their writing."""
    return f"{max(int(digits[:_DIGITS]) + 1, int(now.timestamp())):0{_DIGITS}}"


def _between(low: str, high: str) -> str:
    width = max(len(low), len(high)) + 1
    return f"{sum(int(each.ljust(width, '0')) for each in (low, high)) // 2:0{width}}".rstrip("0").ljust(_DIGITS, "0")


SHAPES_PER_CHARACTER = 3


class Hand:
    def __init__(self, prefs: Prefs) -> None:
        self._prefs = prefs

    @property
    def samples(self) -> list[Sample]:
        return self._prefs[HAND]

    def learn(self, sample: Sample) -> None:
        """Keep a shape, in place of an earlier reading of the same ink, or else of that character's oldest."""
        character, ink = sample
        kept = [(each, its_ink) for each, its_ink in self.samples if its_ink != ink]
        alike = [(each, its_ink) for each, its_ink in kept if each == character]
        self._prefs.set(HAND, [each for each in kept if each not in alike[: 1 - SHAPES_PER_CHARACTER]] + [sample])
