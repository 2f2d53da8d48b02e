"""All the results in a pasted chat, and their ranking."""

from collections.abc import Iterable
from typing import NamedTuple

from .challenge import Challenge, results_in, without_names
from .codes import MAX_MESSAGE_LENGTH, plain_text, puzzles_in
from .errors import BadCode, CodeFault
from .links import spell_out_links
from .puzzle import Puzzle

MAX_CHAT_LENGTH, MOST_RESULTS = 200_000, 100  # the second for one puzzle


class Entrant(NamedTuple):
    name: str  # "" if the result has none
    result: Challenge
    is_here: bool = False  # one of this Newton's players


def read_chat(text: str) -> dict[Puzzle, list[Entrant]]:
    """Each puzzle with its results. In a very long text, only those that have some. Raises BadCode."""
    if len(text) > MAX_CHAT_LENGTH:
        raise BadCode(CodeFault.TOO_LONG, length=len(text), limit=MAX_CHAT_LENGTH)
    is_short, text = len(text) <= MAX_MESSAGE_LENGTH, spell_out_links(text)
    chat: dict[Puzzle, list[Entrant]] = {}
    for puzzle, result, name in results_in(text):
        assert result
        chat.setdefault(puzzle, []).append(Entrant(name, result))
    for puzzle in puzzles_in(plain_text(without_names(text))) if is_short else ():
        chat.setdefault(puzzle, [])
    return {puzzle: each_once(entrants) for puzzle, entrants in chat.items()}


def each_once(entrants: Iterable[Entrant]) -> list[Entrant]:
    """Without the repeats: a result that is quoted again, with or without its name, and a named player's replay.

    Two first goes under one name are taken to be two people's.
    """
    entrants = list(entrants)
    named, ours = {each.result for each in entrants if each.name}, {each.result for each in entrants if each.is_here}
    has_a_first_go = {each.name.casefold() for each in entrants if not each.result.assisted}
    kept: dict[tuple[str, Challenge | None], Entrant] = {}
    for each in entrants:
        name, result = each.name.casefold(), each.result
        is_replay = bool(name) and result.assisted and name in has_a_first_go
        is_echo = not name and result in named
        # One of ours may have been renamed since. Without points, though, a tie is too likely for that.
        is_echo |= not each.is_here and result in ours and result.points > 0
        if not (is_replay or is_echo):
            kept.setdefault((name, None if name and result.assisted else result), each)
    return list(kept.values())


def ranked(entrants: Iterable[Entrant]) -> list[tuple[int, Entrant]]:
    """From the best down, each with their place. Equals share one."""
    places: dict[tuple[int, ...], int] = {}
    order = sorted(entrants, key=lambda each: each.result.merit, reverse=True)
    return [(places.setdefault(each.result.merit, place), each) for place, each in enumerate(order, start=1)]
