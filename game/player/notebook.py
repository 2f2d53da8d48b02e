"""A player's ink: a roll of notes, of which only the part in view is ever read, and the shapes of their own hand."""

import os
from bisect import bisect_left, insort
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum
from functools import lru_cache
from itertools import count, takewhile
from typing import NamedTuple

from ..rules.errors import IllegalMove
from ..saves.notes import MOST_POINTS, InkFiles, InkNote, Sample, encode_note, points_of, stroke_of
from .history import History

MOST_NOTES = 5_000
FULL_HEIGHT, LEAST_HEIGHT = 314, 46
_WELCOME_HEIGHT = 112
_SPACING = 10_000  # between the numbers in new notes' names, which leaves room for those that are split off
_LEAST_SPACING = 1_024  # once that room has run out
_BIN = "bin/"  # before the name of a note that has been thrown away
_MOST_SKIPPED = 20  # empty notes at the end, on opening

NoteChange = Mapping[str, InkNote | None]  # by name; None for one that is no more


class _Edit(NamedTuple):
    forward: NoteChange
    back: NoteChange


class NoteRefusal(Enum):
    NOTE_IS_FULL = "the note is full"
    NOTEPAD_IS_FULL = "the Notepad is full"


class Notebook:
    """A player's notes, by their places. The one after the last is blank, and comes to be when it is written on."""

    def __init__(self, folder: InkFiles, now: datetime, was_welcomed: bool = False) -> None:
        self._folder, self._read = folder, lru_cache(maxsize=32)(folder.load_note)
        self._list_notes()
        self._changed: dict[str, InkNote | None] = {}  # their files may not be written yet
        self._history = History(_Edit({}, {}))
        if not (was_welcomed or folder.has_had_notes):
            self._apply({_name(_SPACING): InkNote(now, _WELCOME_HEIGHT, is_welcome=True)})
        written = (place for place in reversed(range(len(self))[-_MOST_SKIPPED:]) if self.note(place, now).strokes)
        self.top = next(written, max(0, len(self) - _MOST_SKIPPED))  # the first in view

    def _list_notes(self) -> None:
        self._names = self._folder.note_names()
        self._binned = [_BIN + name for name in sorted({*self._folder.note_names(_BIN)} - {*self._names})]

    def read_again(self) -> None:
        """Go on from what another copy has saved. Undo stays, unless that copy changed a note which this one did."""
        self._read.cache_clear()
        self._list_notes()
        self.top = min(self.top, len(self))
        if any(_as_saved(note) != _as_saved(self._read(name)) for name, note in self._changed.items()):
            self._changed, self._history = {}, History(_Edit({}, {}))

    def __len__(self) -> int:
        return len(self._names)

    def note(self, place: int, now: datetime) -> InkNote:
        while place < len(self):
            if note := self._find(self._names[place]):
                return note
            del self._names[place]  # it can't be read, as the player is told
        return InkNote(now, FULL_HEIGHT)

    def _find(self, name: str) -> InkNote | None:
        return self._changed[name] if name in self._changed else self._read(name)

    def write(self, place: int, points: list[tuple[int, int]], now: datetime) -> None:
        """Add a stroke to a note. Raises IllegalMove, as do the other changes."""
        note = self.note(place, now)
        if note.points + len(points) > MOST_POINTS:
            raise IllegalMove(NoteRefusal.NOTE_IS_FULL)
        self._do({self._name_at(place): replace(note, strokes=(*note.strokes, stroke_of(points)))})

    def erase(self, strokes: Mapping[int, Collection[int]], now: datetime) -> None:
        """Remove strokes, given by the places of their notes and their places in those."""
        change = {}
        for place, gone in strokes.items():
            note = self.note(place, now)
            kept = tuple(stroke for number, stroke in enumerate(note.strokes) if number not in gone)
            change[self._names[place]] = replace(note, strokes=kept)
        self._do(change)

    def split(self, place: int, y: int, now: datetime) -> None:
        """The strokes that start below `y` go to a new note."""
        note, name = self.note(place, now), self._name_at(place)
        is_last = place >= len(self) - 1
        if max(len(self), place + 1) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        room, following = self._room_after(place, name)
        below = [[(x, down - y) for x, down in points_of(stroke)] for stroke in note.strokes if stroke[1] >= y]
        lower = InkNote(
            now, FULL_HEIGHT if is_last else max(LEAST_HEIGHT, note.height - y), tuple(map(stroke_of, below))
        )
        upper = replace(note, height=y, strokes=tuple(stroke for stroke in note.strokes if stroke[1] < y))
        lower_name = _name((_number(name) + following) // 2)
        self._do({**room, lower_name: lower, name: upper})  # in this order, so that a kill between them loses no ink

    def _room_after(self, place: int, name: str) -> tuple[NoteChange, int]:
        """The renaming that leaves a number free after a note's, if any is needed, and the next note's number then."""
        number, later = _number(name), self._names[place + 1 :]
        if not later or _number(later[0]) - number >= 2:
            return {}, _number(later[0]) if later else number + 2 * _SPACING
        spaced = zip(later, count(number + _LEAST_SPACING, _LEAST_SPACING))
        change: dict[str, InkNote | None] = {}
        # From the last back, so that the order holds wherever this is stopped.
        for old, new_number in reversed([*takewhile(lambda pair: _number(pair[0]) < pair[1], spaced)]):
            if note := self._find(old):
                change |= {_name(new_number): note, old: None}
        return change, number + _LEAST_SPACING

    def name_at(self, place: int) -> str:
        return self._names[place]

    def crumple(self, place: int) -> None:
        """Move a note to the bin, unless it has no ink to keep."""
        name = self._names[place]
        note = self._find(name)
        self._do({_BIN + name: note, name: None} if note and note.strokes else {name: None})

    @property
    def binned(self) -> int:
        return len(self._binned)

    def binned_note(self, place: int) -> InkNote | None:
        return self._find(self._binned[place])

    def bring_back(self, place: int) -> int:
        """Put a binned note back where it was, and return its place."""
        if len(self) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        name = self._binned[place].removeprefix(_BIN)
        self._do({name: self.binned_note(place), _BIN + name: None})
        return bisect_left(self._names, name)

    def empty_the_bin(self) -> None:
        for name in self._binned:  # each by itself, so that one which must stay doesn't keep the rest
            self._folder.save_notes({name: None})
        self._binned, self._history = [], History(_Edit({}, {}))

    def step(self, by: int) -> int | None:
        """Undo with -1, or redo with 1. Returns the place of what it changed, or None if there was nothing."""
        latest = self._history.now
        if not self._history.step(by):
            return None
        self._apply(change := latest.back if by < 0 else self._history.now.forward)
        return bisect_left(self._names, min(change))

    def _name_at(self, place: int) -> str:
        if place < len(self):
            return self._names[place]
        if len(self) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        return _name(max(map(_number, self._names), default=0) + _SPACING)

    def _do(self, change: NoteChange) -> None:
        self._history.add(_Edit(change, self._apply(change)))

    def _apply(self, change: NoteChange) -> NoteChange:
        """Make a change, and return the one that would take it back."""
        before: dict[str, InkNote | None] = {}
        for name, note in change.items():
            names = self._binned if name.startswith(_BIN) else self._names
            before[name] = self._find(name) if name in names else None
            self._changed[name] = note
            if name in names:
                names.remove(name)
            if note:
                insort(names, name)
        self._folder.save_notes(change)
        return dict(reversed(before.items()))


def _as_saved(note: InkNote | None) -> bytes | None:
    return encode_note(note) if note else None


def _name(number: int) -> str:
    return f"{number:012}-{os.urandom(4).hex()}"


def _number(name: str) -> int:
    return int(name[:12]) if name[:12].isdecimal() else 0


SHAPES_PER_CHARACTER = 3


class Hand:
    def __init__(self, folder: InkFiles) -> None:
        self._folder, self.samples = folder, folder.load_hand()

    def learn(self, sample: Sample) -> None:
        """Keep a shape, in place of an earlier reading of the same ink, or else of that character's oldest."""
        character, ink = sample
        kept = [(each, its_ink) for each, its_ink in self.samples if its_ink != ink]
        alike = [(each, its_ink) for each, its_ink in kept if each == character]
        self.samples = [each for each in kept if each not in alike[: 1 - SHAPES_PER_CHARACTER]] + [sample]
        self._folder.save_hand(self.samples)

    def forget(self) -> None:
        self.samples = []
        self._folder.save_hand(self.samples)
