"""Our own puzzle codes. docs/formats.md describes them; every number here is frozen."""

from binascii import crc_hqx
from math import comb
from typing import NamedTuple

from .errors import BadCode, CodeFault, quoted
from .grades import Grade
from .grid import MAX_SIDE, MIN_SIDE, Layout, Port, ports_of
from .rays import RULE_SETS, Rules

VERSION = 3
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
HYPHENS = "\u2010\u2011\u2012\u2013\u2212-"
DASHES = "\u2014" + HYPHENS
_LOOKALIKES = str.maketrans("OIL", "011", DASHES)
_RADIXES = (4, 2, 13, 13, 20)  # version, rules, rows, columns, most balls
_KINDS = (None, Grade.EASY, Grade.MEDIUM, Grade.HARD)  # in version 2: a range, or given rays. Version 3 is Expert
_MOST_BALLS = 20
_CHECK_BITS = 16
_SHORTEST, _LONGEST = 8, 28
# A prime above 256 shuffles the ranks, so that like layouts get unlike codes.
_SHUFFLE = 1_993_080_219_930_802_199_308_021_993_151


class CodeContents(NamedTuple):
    rules: Rules
    layout: Layout
    told: range
    given: frozenset[Port] = frozenset()
    grade: Grade | None = None


def encode(contents: CodeContents) -> str:
    """An ordinary puzzle keeps its version 1 code."""
    rules, layout, told, given, grade = contents
    rows, cols, is_ranged = layout.rows, layout.cols, len(told) > 1
    version = 2 if grade is Grade.EXPERT else int(is_ranged or bool(grade))
    values = (version, RULE_SETS.index(rules), rows - MIN_SIDE, cols - MIN_SIDE, told[-1] - 1)
    fields, ports = list(zip(values, _RADIXES, strict=True)), ports_of(rows, cols)
    if grade:
        fields += [(_KINDS.index(grade), len(_KINDS))] if grade in _KINDS else []
        fields += [(sum(1 << ports.index(port) for port in given), 1 << len(ports))]
    elif is_ranged:
        fields += [(0, len(_KINDS)), (told[0] - 1, _MOST_BALLS)]
    layouts = sum(comb(rows * cols, count) for count in told)
    number, largest = (_rank(layout, told) + 1) * _SHUFFLE % layouts, layouts - 1
    for field, radix in reversed(fields):
        number, largest = number * radix + field, largest * radix + field
    bits = (largest if is_ranged else number).bit_length()  # so that its length tells nothing of the number of balls
    # Lengths are even, so one character dropped or added can never make another code.
    length = max(_SHORTEST, (bits + _CHECK_BITS + 9) // 10 * 2)
    number = number << _CHECK_BITS | _checksum(number)
    return "".join(ALPHABET[number >> 5 * place & 31] for place in range(length))


def decode(text: str) -> CodeContents:
    code = text.upper().translate(_LOOKALIKES)
    if stray := next((letter for letter in code if letter not in ALPHABET), None):
        raise BadCode(CodeFault.STRAY, stray=quoted(stray))
    if not _SHORTEST <= len(code) <= _LONGEST:
        raise BadCode(CodeFault.LENGTH, shortest=_SHORTEST, longest=_LONGEST, length=len(code))
    if len(code) % 2:
        raise BadCode(CodeFault.ODD_LENGTH)
    if not _adds_up(code):
        raise _name_the_typo(code)
    contents = _unpack(_number(code) >> _CHECK_BITS)
    if encode(contents) != code:
        raise BadCode(CodeFault.TYPO)
    return contents


def is_sound(text: str) -> bool:
    """Whether the checksum holds: a quick test, which names no cause."""
    code = text.upper().translate(_LOOKALIKES)
    return _SHORTEST <= len(code) <= _LONGEST and len(code) % 2 == 0 and not code.strip(ALPHABET) and _adds_up(code)


def has_one_wrong_character(text: str) -> bool:
    try:
        decode(text)
    except BadCode as error:
        return error.fault is CodeFault.TYPO_AT
    return False


def grouped(code: str) -> str:
    """The code in groups of five or fewer, for reading aloud.

    >>> grouped("ABCDEFGHJKMN")
    'ABCD-EFGH-JKMN'
    """
    size = 4 if len(code) % 4 == 0 else 5
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def _unpack(number: int) -> CodeContents:
    def take(radix: int) -> int:
        nonlocal number
        number, field = divmod(number, radix)
        return field

    version, rules, rows, cols, most = map(take, _RADIXES)
    if version + 1 > VERSION:
        raise BadCode(CodeFault.NEWER)
    rows, cols, told = rows + MIN_SIDE, cols + MIN_SIDE, range(most + 1, most + 2)
    grade = Grade.EXPERT if version == 2 else _KINDS[take(len(_KINDS))] if version else None
    given = frozenset[Port]()
    if grade:
        given = frozenset(port for port in ports_of(rows, cols) if take(2))
    elif version:
        told = range(take(_MOST_BALLS) + 1, told.stop)
    layouts = sum(comb(rows * cols, count) for count in told)
    if not layouts:
        raise BadCode(CodeFault.TYPO)
    rank = (number * pow(_SHUFFLE, -1, layouts) - 1) % layouts
    return CodeContents(RULE_SETS[rules], _layout_at(rank, rows, cols, told), told, given, grade)


def _rank(layout: Layout, told: range) -> int:
    """A layout's place among all that could be. Those with fewer balls come first."""
    places = sorted(row * layout.cols + col for row, col in layout.balls)
    fewer = sum(comb(layout.rows * layout.cols, count) for count in range(told.start, len(places)))
    return fewer + sum(comb(place, nth) for nth, place in enumerate(places, start=1))


def _layout_at(rank: int, rows: int, cols: int, told: range) -> Layout:
    count, balls, place = told.start, [], MAX_SIDE * MAX_SIDE
    while rank >= comb(rows * cols, count):
        rank, count = rank - comb(rows * cols, count), count + 1
    for nth in range(count, 0, -1):
        while comb(place, nth) > rank:
            place -= 1
        rank -= comb(place, nth)
        balls.append(divmod(place, cols))
    return Layout(rows, cols, frozenset(balls))


def _number(code: str) -> int:
    return sum(ALPHABET.index(letter) << 5 * place for place, letter in enumerate(code))


def _checksum(number: int) -> int:
    return crc_hqx(number.to_bytes(16, "big"), 0xFFFF)


def _adds_up(code: str) -> bool:
    payload, check = divmod(_number(code), 1 << _CHECK_BITS)
    return _checksum(payload) == check


def _name_the_typo(code: str) -> BadCode:
    suspects = [
        place
        for place in range(len(code))
        if any(_adds_up(code[:place] + letter + code[place + 1 :]) for letter in ALPHABET)
    ]
    if len(suspects) == 1:
        return BadCode(CodeFault.TYPO_AT, place=suspects[0] + 1, letter=code[suspects[0]])
    return BadCode(CodeFault.TYPO)
