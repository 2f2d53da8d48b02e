"""A player's notes: a roll of paper, of which only the part in view is ever read."""

import os
from bisect import bisect_left, insort
from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime
from enum import Enum
from functools import lru_cache

from ..rules.errors import IllegalMove
from ..saves.notes import MOST_POINTS, InkFiles, InkNote, points_of, stroke_of

MOST_NOTES = 5_000
FULL_HEIGHT, LEAST_HEIGHT = 314, 46
_WELCOME_HEIGHT = 112
_SPACING = 10_000  # between the numbers in new notes' names, which leaves room for those that are split off
_MOST_UNDOS = 200
_MOST_SKIPPED = 20  # empty notes at the end, on opening

NoteChange = Mapping[str, InkNote | None]  # by name; None for one that is no more


class NoteRefusal(Enum):
    NOTE_IS_FULL = "the note is full"
    NOTEPAD_IS_FULL = "the Notepad is full"


class Notebook:
    """A player's notes, by their places. The one after the last is blank, and comes to be when it is written on."""

    def __init__(self, folder: InkFiles, now: datetime) -> None:
        self._folder, self._read = folder, lru_cache(maxsize=32)(folder.load_note)
        self._names = folder.note_names()
        self._changed: dict[str, InkNote | None] = {}  # their files may not be written yet
        self._undos: list[NoteChange] = []
        self._redos: list[NoteChange] = []
        if not (self._names or folder.has_had_notes):
            self._apply({_name(_SPACING): InkNote(now, _WELCOME_HEIGHT, is_welcome=True)})
        written = (place for place in reversed(range(len(self))[-_MOST_SKIPPED:]) if self.note(place, now).strokes)
        self.top = next(written, max(0, len(self) - _MOST_SKIPPED))  # the first in view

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
        following = _number(name) + 2 * _SPACING if is_last else _number(self._names[place + 1])
        below = [[(x, down - y) for x, down in points_of(stroke)] for stroke in note.strokes if stroke[1] >= y]
        lower = InkNote(
            now, FULL_HEIGHT if is_last else max(LEAST_HEIGHT, note.height - y), tuple(map(stroke_of, below))
        )
        upper = replace(note, height=y, strokes=tuple(stroke for stroke in note.strokes if stroke[1] < y))
        lower_name = _name(max(_number(name) + 1, (_number(name) + following) // 2))
        self._do({lower_name: lower, name: upper})  # in this order, so that a kill between the two loses no ink

    def crumple(self, place: int) -> None:
        self._do({self._names[place]: None})

    def undo(self) -> int | None:
        """The place of what it changed. None if there was nothing."""
        return self._go_back(self._undos, self._redos)

    def redo(self) -> int | None:
        return self._go_back(self._redos, self._undos)

    def _name_at(self, place: int) -> str:
        if place < len(self):
            return self._names[place]
        if len(self) >= MOST_NOTES:
            raise IllegalMove(NoteRefusal.NOTEPAD_IS_FULL)
        return _name(max(map(_number, self._names), default=0) + _SPACING)

    def _do(self, change: NoteChange) -> None:
        self._undos, self._redos = [*self._undos[-_MOST_UNDOS:], self._apply(change)], []

    def _go_back(self, source: list[NoteChange], target: list[NoteChange]) -> int | None:
        if not source:
            return None
        change = source.pop()
        target.append(self._apply(change))
        return bisect_left(self._names, min(change))

    def _apply(self, change: NoteChange) -> NoteChange:
        """Make a change, and return the one that would take it back."""
        before = {name: self._find(name) if name in self._names else None for name in reversed(list(change))}
        for name, note in change.items():
            self._changed[name] = note
            if not note:
                self._names = [each for each in self._names if each != name]
            elif name not in self._names:
                insort(self._names, name)
        self._folder.save_notes(change)
        return before


def _name(number: int) -> str:
    return f"{number:012}-{os.urandom(4).hex()}"


def _number(name: str) -> int:
    return int(name[:12]) if name[:12].isdecimal() else 0
