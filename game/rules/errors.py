"""How the rules say no."""

from collections.abc import Sized

MAX_MOVES = 10_000


class IllegalMove(ValueError):
    """A move that the rules refuse. Its text is fit to show to the player."""


def check_room_after(moves: Sized) -> None:
    """Only for new moves: a longer round from an older save still opens, and can be ended."""
    if len(moves) >= MAX_MOVES:
        raise IllegalMove(f"A game's limit is {MAX_MOVES:,} moves.")


def quoted(text: object, limit: int = 24) -> str:
    """Somebody's text, short enough and plain enough for a one-line message."""
    shown = repr(text)
    return shown if len(shown) <= limit + 2 else shown[:limit] + "..."
