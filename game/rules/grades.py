"""How hard a puzzle with its rays given is, and how big it can be."""

from enum import Enum

MOST_SIDE_GIVEN, MOST_BALLS_GIVEN = 12, 8  # so that its code stays short
MOST_ON_A_WORKSHEET = 60
FEWEST_FOR_EXPERT = 5  # balls: with fewer, the glances hardly ever give out twice
MOST_WITHOUT_A_CRUX = 6  # balls: with more, the plain glances hardly ever find them all


class Grade(Enum):
    """What its Solution needs. The first three values are `compose`'s names for them. Codes rely on this order."""

    EASY = "follow"
    MEDIUM = "count"
    HARD = "what-if"
    EXPERT = "expert"

    def __lt__(self, other: "Grade") -> bool:
        return [*Grade].index(self) < [*Grade].index(other)
