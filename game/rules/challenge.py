"""A friend's result, found in the line that Copy Result makes."""

import re
from typing import NamedTuple

from .codes import parse_code, plain_text
from .puzzle import Puzzle

# Patterns are compiled when they are first used, which most launches never do.
_RESULT = (
    r"(?:(?P<found>\d\d?) of (?P<hidden>\d\d?) (?:ball|block)s?|(?P<outcome>won|lost))"
    r"(?P<slips>, \d{1,3} wrong)?(?P<gave_up>, gave up)?"
    r"(?:, (?P<turns>\d[\d,]{0,5}) (?:shots?|try|tries)(?: \(par \d{1,3}\))?)?"
    r", (?:(?P<time>\d{1,3}(?::\d\d){1,2})|(?P<hours>\d{1,5}) h)"
    r"(?:, (?P<points>\d[\d,]{0,5}) points?)?(?P<assisted>, assisted|, played before)?\. code"
)
_TAG = r"\[([01]) ?/ ?(\d{1,5}) ?/ ?(\d{1,5}) ?/ ?(\d{1,9}) ?/ ?([01])\]"


class Challenge(NamedTuple):
    won: bool
    turns: int
    points: int
    seconds: int
    assisted: bool = False  # or played before

    @property
    def tag(self) -> str:
        """The same in any language."""
        return f"[{'/'.join(str(int(figure)) for figure in self)}]"

    @property
    def merit(self) -> tuple[int, ...]:
        """The higher the better: points, then a win, and between wins fewer turns and then less time."""
        return self.points, self.won, *((-self.turns, -self.seconds) if self.won else ())


class Invitation(NamedTuple):
    puzzle: Puzzle
    challenge: Challenge | None = None


def parse_invitation(text: str) -> Invitation:
    """The puzzle in a message, with the best of any results as the one to beat. Raises BadCode."""
    puzzle = parse_code(text)
    line = " ".join(plain_text(text).lower().replace(">", " ").split())
    if " " not in line:
        return Invitation(puzzle)
    challenges = [
        *map(_challenge, re.finditer(_RESULT, line, re.ASCII)),
        *map(_tagged, re.finditer(_TAG, line, re.ASCII)),
    ]
    return Invitation(puzzle, max(challenges, key=lambda each: each.merit, default=None))


def _tagged(tag: re.Match[str]) -> Challenge:
    won, turns, points, seconds, assisted = map(int, tag.groups())
    return Challenge(bool(won), turns, points, seconds, bool(assisted))


def _challenge(result: re.Match[str]) -> Challenge:
    turns, points, hours = (int((result[name] or "0").replace(",", "")) for name in ("turns", "points", "hours"))
    parts = reversed((result["time"] or "0").split(":"))
    seconds = 3600 * hours + sum(int(part) * 60**place for place, part in enumerate(parts))
    won = result["found"] == result["hidden"] and not (
        result["outcome"] == "lost" or result["slips"] or result["gave_up"]
    )
    return Challenge(won, turns, points, seconds, bool(result["assisted"]))
