"""A friend's result, found in the line that Copy Result makes."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..errors import BadCode
from ..puzzle import Puzzle
from .parsing import MAX_MESSAGE_LENGTH, parse_code, plain_text

# Patterns are compiled when they are first used, which most launches never do.
_RESULT = (
    r"(?:(?P<found>\d\d?) of (?P<hidden>\d\d?) (?:ball|block)s?|(?P<outcome>won|lost))"
    r"(?P<slips>, \d{1,3} wrong)?(?P<gave_up>, gave up)?"
    r"(?:, (?P<turns>\d[\d,]{0,5}) (?:shots?|try|tries)(?: \(par \d{1,3}\))?)?"
    r", (?:(?P<time>\d{1,3}(?::\d\d){1,2})|(?P<hours>\d{1,5}) h)"
    r"(?:, (?P<points>\d[\d,]{0,5}) points?)?(?P<assisted>, assisted|, played before)?\. code"
)
_CODE = r"(?<![0-9A-Za-z])[0-9A-Za-z]{4,5}(?:[-\u2010-\u2014] ?[0-9A-Za-z]{1,5}){1,6}(?![0-9A-Za-z])"
_NAME = r"\xab[^\xab\xbb\s][^\xab\xbb]{0,199}\xbb"  # French quotation has a space inside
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
    name: str = ""  # of whoever set the challenge


def signed(line: str, name: str) -> str:
    """A result with its player's name."""
    name = " ".join(re.sub("[\xab\xbb]", " ", name).split())
    return f"{line} \xab{name}\xbb" if name else line


def without_names(text: str) -> str:
    """A name may look like a code, or like a result."""
    return re.sub(rf"({_CODE}|{_TAG})[\s>]+{_NAME}", r"\1", text) if "\xab" in text else text


def parse_invitation(text: str) -> Invitation:
    """The puzzle in a message, with the best of any results as the one to beat. Raises BadCode."""
    bare = without_names(text) if len(text) <= MAX_MESSAGE_LENGTH else text
    puzzle = parse_code(bare)
    line = " ".join(plain_text(bare).lower().replace(">", " ").split())
    if " " not in line:
        return Invitation(puzzle)
    challenges = [
        *map(_challenge, re.finditer(_RESULT, line, re.ASCII)),
        *(_tagged(tag.groups()) for tag in re.finditer(_TAG, line, re.ASCII)),
    ]
    best = max(challenges, key=lambda each: each.merit, default=None)
    results = results_in(" ".join(re.sub(r"(?m)^[> ]+", "", plain_text(text)).split())) if bare != text else ()
    names = (each.name for _span, each in results if each.challenge == best)
    return Invitation(puzzle, best, next(filter(None, names), ""))


def results_in(line: str) -> Iterator[tuple[tuple[int, int], Invitation]]:
    """Each result that stands beside its own code, in any language, with its span. `line` has single spaces."""
    pattern = rf"(?:{_RESULT} )?(?P<code>{_CODE})(?: ?(?P<tag>{_TAG}))?(?: (?P<name>{_NAME}))?"
    for found in re.finditer(pattern, line, re.ASCII | re.IGNORECASE):
        if found["tag"] or found["time"] or found["hours"]:
            challenge = _tagged(re.findall(r"\d+", found["tag"])) if found["tag"] else _challenge(found)
            with suppress(BadCode):
                puzzle, name = parse_code(found["code"]), (found["name"] or "")[1:-1].strip()
                yield found.span(), Invitation(puzzle, challenge, name)


def _tagged(figures: Sequence[str]) -> Challenge:
    won, turns, points, seconds, assisted = map(int, figures)
    return Challenge(bool(won), turns, points, seconds, bool(assisted))


def _challenge(result: re.Match[str]) -> Challenge:
    turns, points, hours = (int((result[name] or "0").replace(",", "")) for name in ("turns", "points", "hours"))
    parts = reversed((result["time"] or "0").split(":"))
    seconds = 3600 * hours + sum(int(part) * 60**place for place, part in enumerate(parts))
    won = result["found"] == result["hidden"] and not (
        (result["outcome"] or "").lower() == "lost" or result["slips"] or result["gave_up"]
    )
    return Challenge(won, turns, points, seconds, bool(result["assisted"]))
