"""Mending a handwritten code: its checksum picks among the characters that each might have been."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from heapq import nsmallest
from itertools import combinations

from . import short_code
from .codes import parse_code
from .errors import BadCode

_RUNNERS_UP = 7  # for each character
_MOST_TRIES = 150  # a wrong one adds up once in 65,000, so about one mending in 400 could be a false one


def mend(code: str, doubts: Sequence[Mapping[str, float]]) -> str | None:
    """The likeliest sound code that differs in one or two characters. None if `code` is sound, or none is found."""
    if len(code) % 2 or short_code.is_sound(code):
        return None
    swaps = [
        (doubt, place, letter)
        for place, others in enumerate(doubts)
        for letter, doubt in [each for each in others.items() if each[0] != code[place]][:_RUNNERS_UP]
    ]
    tries = [
        *combinations(swaps, 1),
        *(pair for pair in combinations(sorted(swaps)[:20], 2) if pair[0][1] != pair[1][1]),
    ]
    for changes in nsmallest(_MOST_TRIES, tries, key=lambda changes: (len(changes), sum(swap[0] for swap in changes))):
        letters = dict(enumerate(code)) | {place: letter for _doubt, place, letter in changes}
        if short_code.is_sound(mended := "".join(letters.values())):
            with suppress(BadCode):
                parse_code(mended)
                return mended
    return None
