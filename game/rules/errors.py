"""How the rules say no."""


class IllegalMove(ValueError):
    """A move that the rules refuse. Its text is fit to show to the player."""


def quoted(text: object, limit: int = 24) -> str:
    """Somebody's text, short enough and plain enough for a one-line message."""
    shown = repr(text)
    return shown if len(shown) <= limit + 2 else shown[:limit] + "..."
