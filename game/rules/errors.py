"""How the rules say no. A reason's value is a plain message for programs; the scenes have words of their own."""

from collections.abc import Sized
from enum import Enum

MAX_MOVES = 10_000


class Refusal(Enum):
    """What any game may refuse a move for. Each has an enum of its own for the rest."""

    GAME_OVER = "the game is over"
    NOTHING_TO_REDO = "there is nothing to redo"
    TOO_MANY_MOVES = f"a game's limit is {MAX_MOVES:,} moves"


class IllegalMove(ValueError):
    def __init__(self, reason: Enum) -> None:
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason.value)


class CodeFault(Enum):
    EMPTY = "the code is empty"
    TOO_LONG = "the text is too long: {length:,} characters, of {limit:,} at most"
    NO_CODE = "there is no puzzle code in the text"
    SEVERAL = "the text holds {number} different puzzles"
    STRAY = "a code has only digits and letters, and never {stray}"
    LENGTH = "a code has {shortest} to {longest} characters, not {length}"
    ODD_LENGTH = "the code has a character too few, or one too many"
    TYPO = "the code has a typo"
    TYPO_AT = "the code has a typo at character {place}, the {letter}"
    NEWER = "the code was made by a newer version of the game"
    SEED = "an ID with # is a random seed; ask for its other form, which has a colon"
    ID_HEAD = "a game ID starts like w8h8m5M5, not {head}"
    ID_STRAY = "after its colon a game ID has only 0-9 and a-f, not {stray}"
    ID_LENGTH = "the game ID is cut short, or has digits to spare"
    ID_DIGITS = "the digits are not those of a board of {rows} by {cols}"
    ID_COUNT = "the game ID promises {fewest} to {most} balls, but holds {balls}"
    ID_TWICE = "the game ID gives the same ball twice"
    ID_OFF_BOARD = "the game ID has a ball off the board"
    SIZE = "a board has {least} to {most} squares a side, not {rows} by {cols}"
    BALLS = "a board of {rows} by {cols} can hide from 1 to {most}, not {balls}"
    L_STRAY = "an L position has only M, O, N and dots, not {stray}"
    L_LENGTH = "an L position has 16 squares, not {length}"
    L_SHAPE = "the squares marked {letter} don't make an L"
    L_DISCS = "an L position has two discs, marked N, not {discs}"


class BadCode(ValueError):
    def __init__(self, fault: CodeFault, **details: object) -> None:
        self.fault, self.details = fault, details

    def __str__(self) -> str:
        return self.fault.value.format(**self.details)


def check_room_after(moves: Sized) -> None:
    """Refuse a new move past the limit. A longer round from an older save still opens, and can be ended."""
    if len(moves) >= MAX_MOVES:
        raise IllegalMove(Refusal.TOO_MANY_MOVES)


def quoted(text: object, limit: int = 24) -> str:
    """Somebody's text, short enough and plain enough for a one-line message."""
    shown = repr(text)
    return shown if len(shown) <= limit + 2 else shown[:limit] + "..."
