"""A note's file, and a player's handwriting: both are ink."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePath

from .document import field, number, pack, unpack
from .files import Files
from .store import Remove, Write

MOST_POINTS = 10_000  # in a note
_FARTHEST = 2000  # pixels


@dataclass(frozen=True, eq=False)
class InkNote:
    date: datetime
    height: int
    strokes: tuple[array[int], ...] = ()  # x, y, x, y and so on, from the note's top left
    is_welcome: bool = False

    @property
    def points(self) -> int:
        return sum(map(len, self.strokes)) // 2


Sample = tuple[str, tuple[tuple[tuple[int, int], ...], ...]]  # a character, and the strokes that a player made of it


def points_of(stroke: array[int]) -> list[tuple[int, int]]:
    return list(zip(stroke[::2], stroke[1::2], strict=True))


def middle_of(points: list[tuple[int, int]]) -> int:
    """The y halfway down a stroke."""
    return (min(y for _x, y in points) + max(y for _x, y in points)) // 2


def stroke_of(points: list[tuple[int, int]]) -> array[int]:
    return array("h", [place for point in points for place in point])


def encode_note(note: InkNote) -> bytes:
    when, strokes = note.date.isoformat(timespec="seconds"), [stroke.tolist() for stroke in note.strokes]
    return pack("note", {"date": when, "height": note.height, "welcome": note.is_welcome, "strokes": strokes})


def decode_note(data: bytes) -> InkNote:
    document = unpack("note", data)
    when, height = datetime.fromisoformat(field(document, "date", str)), number(document, "height", 1, _FARTHEST)
    return InkNote(when, height, _strokes(document), field(document, "welcome", bool))


def encode_hand(samples: list[Sample]) -> bytes:
    shapes = [
        {"character": character, "strokes": [stroke_of(list(stroke)).tolist() for stroke in ink]}
        for character, ink in samples
    ]
    return pack("hand", {"shapes": shapes})


def decode_hand(data: bytes) -> list[Sample]:
    return [
        (field(shape, "character", str), tuple(tuple(points_of(stroke)) for stroke in _strokes(shape)))
        for shape in field(unpack("hand", data), "shapes", list)
    ]


def _strokes(document: object) -> tuple[array[int], ...]:
    try:
        strokes = tuple(array("h", stroke) for stroke in field(document, "strokes", list))
    except (TypeError, OverflowError):
        raise ValueError("Its ink is garbled.") from None
    if not all(
        stroke and len(stroke) % 2 == 0 and -_FARTHEST <= min(stroke) <= max(stroke) <= _FARTHEST for stroke in strokes
    ):
        raise ValueError("Its ink is garbled.")
    return strokes


class InkFiles:
    """The notes and the handwriting in one player's folder."""

    def __init__(self, files: Files, home: PurePath) -> None:
        self.files, self._home, self._notes = files, home, home / "notes"

    def load_hand(self) -> list[Sample]:
        return self.files.read(self._home / "hand.json", decode_hand) or []

    def save_hand(self, samples: list[Sample]) -> None:
        self.files.write(self._home / "hand.json", encode_hand(samples))

    @property
    def has_had_notes(self) -> bool:
        return "notes" in self.files.listing(self._home)

    def note_names(self, inner_folder: str = "") -> list[str]:
        return sorted(self.files.saves_in(self._notes / inner_folder))

    def load_note(self, name: str) -> InkNote | None:
        return self.files.read(self._notes / f"{name}.json", decode_note)

    def save_notes(self, notes: Mapping[str, InkNote | None]) -> None:
        """Write or remove these in order, so put first any that takes ink over from another."""
        paths = {self._notes / f"{name}.json": note for name, note in notes.items()}
        self.files.change(*(Write(path, encode_note(note)) if note else Remove(path) for path, note in paths.items()))
