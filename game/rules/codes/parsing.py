"""Reading a puzzle's code as people type, paste or write it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from heapq import nsmallest
from itertools import combinations, groupby, islice
from unicodedata import category, normalize

from .. import short_code
from ..errors import BadCode, CodeFault
from ..grid import most_balls
from ..puzzle import Puzzle, puzzle_of
from ..rays import BLACK_BOX
from . import tatham

MAX_MESSAGE_LENGTH = 20_000
_LONGEST_BARE_CODE = 200
_SHORTEST_ATTEMPT = 7  # characters, for a word to be taken for a mistyped code
_QUOTES = "\"'`*().,!?\u2018\u2019\u201c\u201d\xab\xbb"
_MOST_SUSPECTS = 20  # that are searched for a typo
_MOST_GROUPS = 7  # that dashes, spaces or line breaks may split a code into

_WORD = r"[0-9A-Za-z]+"
_HYPHENED = rf"[0-9A-Za-z]+(?:[{short_code.HYPHENS}][0-9A-Za-z]+)*"
_GAP = rf"[\s>{short_code.DASHES}]+"  # between a code's groups; a mailer quotes with >
_LINK = r"://\S*"


def parse_code(code: str) -> Puzzle:
    """The puzzle in one of our codes or a game ID from Simon Tatham's Black Box, alone or in a message.

    >>> puzzle = parse_code("w6h9m4M4:adb1ec549c02e98feb7a")
    >>> sorted(puzzle.layout.balls)
    [(4, 3), (6, 5), (7, 3), (8, 0)]
    >>> parse_code(f"Try {puzzle.code.lower()}!") == puzzle
    True
    """
    if not isinstance(code, str):
        raise ValueError("A code is a string.")
    if len(code) > MAX_MESSAGE_LENGTH:
        raise BadCode(CodeFault.TOO_LONG, length=len(code), limit=MAX_MESSAGE_LENGTH)
    message = plain_text(code)
    if not message:
        raise BadCode(CodeFault.EMPTY)
    if short_code.is_sound(message):  # as every save has it
        with suppress(BadCode):
            return _decode(message)
    if len(puzzles := puzzles_in(message)) > 1:
        raise BadCode(CodeFault.SEVERAL, number=len(puzzles))
    if puzzles:
        return puzzles[0]
    # With none, the likeliest attempt at a code says what is wrong with it.
    ids, _rest = tatham.take_ids(message)
    return _decode(ids[0] if ids else _likeliest_attempt(message))


def puzzles_in(message: str) -> list[Puzzle]:
    """Each different puzzle in a message, which `plain_text` has tidied."""
    ids, rest = tatham.take_ids(message)
    puzzles: dict[Puzzle, None] = {}
    for candidate in dict.fromkeys(["".join(message.split())[:_LONGEST_BARE_CODE], *ids, *_runs_of_words(rest)]):
        with suppress(BadCode):
            puzzles[_decode(candidate)] = None
    return list(puzzles)


def plain_text(text: str) -> str:
    """The text without wide letters or invisible marks, and with a usual dash for each rare one."""
    letters = (letter for letter in normalize("NFKC", text) if category(letter) != "Cf")
    return "".join(
        "\u2014" if is_dash(letter) and letter not in short_code.DASHES else letter for letter in letters
    ).strip()


def is_dash(letter: str) -> bool:
    """Whether Unicode counts this as a dash, or a keyboard gives it for one."""
    return category(letter) == "Pd" or letter in "\u2053\u207b\u208b\u2212\u2043\u02d7\u30fc"


def _decode(code: str) -> Puzzle:
    is_id = tatham.looks_like_one(code)
    contents = short_code.CodeContents(BLACK_BOX, *tatham.decode(code)) if is_id else short_code.decode(code)
    layout = contents.layout
    balls, most = len(layout.balls), most_balls(layout.rows, layout.cols)
    if not 1 <= balls <= most:
        raise BadCode(CodeFault.BALLS, rows=layout.rows, cols=layout.cols, most=most, balls=balls)
    try:
        return puzzle_of(*contents)
    except ValueError:  # it adds up, but no release makes such a puzzle
        raise BadCode(CodeFault.TYPO) from None


def _phrases(message: str, words: str) -> list[list[str]]:
    """The words, in lists that punctuation has not broken."""
    phrases: list[list[str]] = []
    end = 0
    for word in re.finditer(words, message):
        if not (phrases and re.fullmatch(_GAP, message[end : word.start()])):
            phrases.append([])
        phrases[-1].append(word[0])
        end = word.end()
    return phrases


def _runs_of_words(message: str) -> Iterator[str]:
    """The runs of words that are sound codes. Prose is left out, or a long message would hold one by chance."""
    for words in _phrases(message, _WORD):
        for first in range(len(words)):
            for last in range(first, min(first + _MOST_GROUPS, len(words))):
                run = "".join(words[first : last + 1])
                if (first == last or not _is_prose(run)) and short_code.is_sound(run):
                    yield run


def _is_prose(text: str) -> bool:
    return not (text.isupper() or re.search(r"[0-9]", text))


def _likeliest_attempt(message: str) -> str:
    attempts = [
        "".join(groups)
        for words in _phrases(re.sub(_LINK, " ", message), _HYPHENED)
        for is_group, groups in groupby(words, _could_be_a_group)
        if is_group
    ]
    attempts.sort(key=lambda attempt: (bool(re.search(r"[0-9]", attempt)), len(attempt)))
    suspects = (
        word for word in re.findall(_HYPHENED, message) if re.search(r"[0-9]", word) and re.search(r"[A-Za-z]", word)
    )
    if near_miss := next(filter(short_code.has_one_wrong_character, islice(suspects, _MOST_SUSPECTS)), None):
        return str(near_miss)
    bare = "".join(message.split()).strip(_QUOTES)
    has_prose = len(message.split()) > 1 and any(
        len(word) > 2 and _is_prose(word) for word in re.findall(_WORD, message)
    )
    if bare and len(bare) <= _LONGEST_BARE_CODE and not (has_prose or re.search(_LINK, message)):
        return bare
    if not attempts or len(attempts[-1]) < _SHORTEST_ATTEMPT:
        raise BadCode(CodeFault.NO_CODE)
    return attempts[-1]


def _could_be_a_group(word: str) -> bool:
    """Whether this is in capitals, or in small letters with digits: not a word, a date or a score."""
    return len(word) >= 4 and (word.isupper() or (word.islower() and not _is_prose(word)))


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
