"""A note's record, and a player's handwriting: both are ink."""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from datetime import datetime

from .document import Document, field, moment, number, pack, unpack
from .prefs import Pref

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


def encode_note(note: InkNote) -> str:
    when, strokes = note.date.isoformat(timespec="seconds"), [stroke.tolist() for stroke in note.strokes]
    return pack("note", {"date": when, "height": note.height, "welcome": note.is_welcome, "strokes": strokes})


def decode_note(body: str) -> InkNote:
    document = unpack(body)
    when, height = moment(document, "date"), number(document, "height", 1, _FARTHEST)
    return InkNote(when, height, _strokes(document), field(document, "welcome", bool))


def _write_hand(samples: list[Sample]) -> list[Document]:
    return [
        {"character": character, "strokes": [stroke_of(list(stroke)).tolist() for stroke in ink]}
        for character, ink in samples
    ]


def _read_hand(document: Document, name: str) -> list[Sample]:
    return [
        (field(shape, "character", str), tuple(tuple(points_of(stroke)) for stroke in _strokes(shape)))
        for shape in field(document, name, list)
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


HAND = Pref[list[Sample]]("shapes", [], _read_hand, _write_hand)
