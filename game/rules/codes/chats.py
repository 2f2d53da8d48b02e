"""All the results in a pasted chat, and their ranking."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from itertools import accumulate
from typing import NamedTuple

from ..errors import BadCode, CodeFault
from ..puzzle import Puzzle
from .challenge import Challenge, Invitation, results_in, without_names
from .findings import spell_out_links
from .parsing import MAX_MESSAGE_LENGTH, puzzles_in
from .transcript import lines_of

MAX_CHAT_LENGTH, MOST_RESULTS = 200_000, 100  # the second for one puzzle
_LONGEST_RESULT = 600  # from its day to its code, with the signs for its shots spelt out
_SHORTCODE = r":([a-z][a-z0-9_+-]*|\+1|100):"  # what Slack makes of an emoji
_DAY = r"(?:Black Box|Ricochet) (\d{4}-\d\d-\d\d)"  # with which a result begins, in every language


class Entrant(NamedTuple):
    name: str  # the name that came with the result, if any did
    result: Challenge
    is_here: bool = False  # one of this Newton's players
    depth: int = 0  # of quotation
    day: date | None = None  # of a daily puzzle


def read_chat(text: str) -> dict[Puzzle, list[Entrant]]:
    """Each puzzle with its results, the newest first. In a very long text, only those with some. Raises BadCode."""
    if len(text) > MAX_CHAT_LENGTH:
        raise BadCode(CodeFault.TOO_LONG, length=len(text), limit=MAX_CHAT_LENGTH)
    tidy = ((depth, " ".join(spell_out_links(line, "#").split())) for depth, line in lines_of(text))
    lines = [(depth, line) for depth, line in tidy if line]
    whole, chat = " ".join(line for _depth, line in lines), dict[Puzzle, list[Entrant]]()
    first_seen: dict[Puzzle, int] = {}
    for place, puzzle, entrant in _entrants_in(whole, lines):
        chat.setdefault(puzzle, []).append(entrant)
        first_seen.setdefault(puzzle, place)
    if len(text) <= MAX_MESSAGE_LENGTH:
        capitals = whole.upper()
        for puzzle in puzzles_in(without_names(whole)):
            first_seen.setdefault(puzzle, capitals.find(puzzle.code[:5]))
    newest_first = sorted(first_seen, key=first_seen.__getitem__, reverse=True)
    return {puzzle: _each_once(chat.get(puzzle, [])) for puzzle in newest_first}


def _entrants_in(whole: str, lines: list[tuple[int, str]]) -> list[tuple[int, Puzzle, Entrant]]:
    """Each with its place in the text. A result and the link that follows it are one."""
    starts = [0, *accumulate(len(line) + 1 for _depth, line in lines)]
    found: list[tuple[int, Puzzle, Entrant]] = []
    end_before, may_get_a_link = 0, False
    for (start, end), (puzzle, result, name) in results_in(whole):
        assert result
        gap, depth = whole[end_before:start], lines[bisect_right(starts, start) - 1][0]
        is_a_link = gap.endswith("#")
        is_its_link = is_a_link and may_get_a_link and re.fullmatch(r"\W*(http\S*( \S+)? )?#", gap)
        if is_its_link and (puzzle, result) == (found[-1][1], found[-1][2].result):
            place, _, entrant = found.pop()
            if not entrant.name or _are_alike(entrant.name, name):  # a chat leaves a link's name alone
                entrant = entrant._replace(name=name)
            found.append((place, puzzle, entrant))
        else:
            found.append((start, puzzle, Entrant(name, result, False, depth, _day_in(gap[-_LONGEST_RESULT:]))))
        end_before, may_get_a_link = end, not is_a_link
    return found


def _day_in(text: str) -> date | None:
    with suppress(ValueError, IndexError):
        return date.fromisoformat(re.findall(_DAY, text)[-1])
    return None


def _letters_of(name: str) -> str:
    return "".join(filter(str.isalnum, re.sub(_SHORTCODE, "", name))).casefold()


def _are_alike(one: str, other: str) -> bool:
    if re.search(_SHORTCODE, f"{one} {other}"):
        return bool(one and other) and _letters_of(one) == _letters_of(other)
    return one.casefold() == other.casefold()


def _each_once(entrants: list[Entrant]) -> list[Entrant]:
    """Without the repeats: a result that is quoted, or sent again under one name, and a named player's replay.

    Two first goes under one name are taken to be two people's, and so are equal results with no name.
    """
    least_depth = {each.result: each.depth for each in sorted(entrants, key=lambda each: -each.depth)}
    has_a_first_go = {each.name.casefold() for each in entrants if not each.result.assisted}
    kept: dict[object, Entrant] = {}
    for number, each in enumerate(entrants):
        name, result = each.name.casefold(), each.result
        if not name and each.depth == least_depth[result]:
            kept[number] = each
        elif name and not (result.assisted and name in has_a_first_go):
            kept.setdefault((name, None if result.assisted else result), each)
    return list(kept.values())


def joined_by(ours: Entrant, sent_as: str | None, pasted: list[Entrant]) -> list[Entrant]:
    """With one of this Newton's players, in place of their own messages. `sent_as` is None if they sent no result."""

    def is_theirs(each: Entrant) -> bool:
        is_by_name = any(_are_alike(each.name, name) for name in (ours.name, sent_as) if name)
        return is_by_name and not each.is_here and (each.result == ours.result or each.result.assisted)

    others = [each for each in pasted if not is_theirs(each)]
    unsigned = [each for each in others if each.result == ours.result and not each.name]
    if sent_as == "" and unsigned and others == pasted:
        others.remove(unsigned[0])
    return [ours, *others]


def ranked(entrants: Iterable[Entrant]) -> list[tuple[int, Entrant]]:
    """From the best down, each with their place. Equals share one."""
    places: dict[tuple[int, ...], int] = {}
    order = sorted(entrants, key=lambda each: each.result.merit, reverse=True)
    return [(places.setdefault(each.result.merit, place), each) for place, each in enumerate(order, start=1)]


def to_beat(puzzle: Puzzle, entrants: Iterable[Entrant]) -> Invitation:
    """With the best result of those from elsewhere, if there is one."""
    others = (Invitation(puzzle, each.result, each.name) for _place, each in ranked(entrants) if not each.is_here)
    return next(others, Invitation(puzzle))
