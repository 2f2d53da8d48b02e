"""How hard a puzzle with its rays given is, and how big it can be."""

from enum import Enum

MOST_SIDE_GIVEN, MOST_BALLS_GIVEN = 12, 8  # so that its code stays short
MOST_ON_A_WORKSHEET = 60


class Grade(Enum):
    """The highest technique that it takes. Codes rely on this order."""

    FOLLOW = "follow"
    COUNT = "count"
    WHAT_IF = "what-if"
