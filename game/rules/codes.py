"""Opening a puzzle from whatever a player typed or pasted."""

from __future__ import annotations

from . import short_code, tatham
from .puzzle import Puzzle, puzzle_of
from .rays import BLACK_BOX

MAX_CODE_LENGTH = 200
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")


def parse_code(code: str) -> Puzzle:
    """The puzzle in one of our codes, or in a game ID from Simon Tatham's Black Box.

    >>> puzzle = parse_code("w6h9m4M4:adb1ec549c02e98feb7a")
    >>> sorted(puzzle.layout.balls)
    [(4, 3), (6, 5), (7, 3), (8, 0)]
    >>> parse_code(puzzle.code.lower()) == puzzle
    True
    """
    if not isinstance(code, str):
        raise ValueError("A code is a string.")
    text = "".join(code.translate(_INVISIBLE).split())
    if not text:
        raise ValueError("The code is empty.")
    if len(text) > MAX_CODE_LENGTH:
        raise ValueError(f"That is too long for a code: {len(text):,} characters, of {MAX_CODE_LENGTH} at most.")
    if tatham.looks_like_one(text):
        return puzzle_of(BLACK_BOX, tatham.decode(text))
    return puzzle_of(*short_code.decode(text))
