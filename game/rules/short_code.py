"""Our own puzzle codes. docs/formats.md describes them; every number here is frozen."""

from binascii import crc_hqx
from math import comb

from .errors import BadCode, CodeFault, quoted
from .grid import MAX_SIDE, MIN_SIDE, Layout
from .rays import RULE_SETS, Rules

VERSION = 1
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
HYPHENS = "\u2010\u2011\u2012\u2013\u2212-"
DASHES = "\u2014" + HYPHENS
_LOOKALIKES = str.maketrans("OIL", "011", DASHES)
_RADIXES = (4, 2, 13, 13, 20)  # version, rules, rows, columns, balls
_CHECK_BITS = 16
_SHORTEST, _LONGEST = 8, 26
# A prime above 256 shuffles the ranks, so that like layouts get unlike codes.
_SHUFFLE = 1_993_080_219_930_802_199_308_021_993_151


def encode(rules: Rules, layout: Layout) -> str:
    rows, cols, count = layout.rows, layout.cols, len(layout.balls)
    places = sorted(row * cols + col for row, col in layout.balls)
    rank = sum(comb(place, nth) for nth, place in enumerate(places, start=1))
    number = (rank + 1) * _SHUFFLE % comb(rows * cols, count)
    fields = (VERSION - 1, RULE_SETS.index(rules), rows - MIN_SIDE, cols - MIN_SIDE, count - 1)
    for field, radix in reversed(list(zip(fields, _RADIXES, strict=True))):
        number = number * radix + field
    # Lengths are even, so one character dropped or added can never make another code.
    length = max(_SHORTEST, (number.bit_length() + _CHECK_BITS + 9) // 10 * 2)
    number = number << _CHECK_BITS | _checksum(number)
    return "".join(ALPHABET[number >> 5 * place & 31] for place in range(length))


def decode(text: str) -> tuple[Rules, Layout]:
    code = text.upper().translate(_LOOKALIKES)
    if stray := next((letter for letter in code if letter not in ALPHABET), None):
        raise BadCode(CodeFault.STRAY, stray=quoted(stray))
    if not _SHORTEST <= len(code) <= _LONGEST:
        raise BadCode(CodeFault.LENGTH, shortest=_SHORTEST, longest=_LONGEST, length=len(code))
    if len(code) % 2:
        raise BadCode(CodeFault.ODD_LENGTH)
    if not _adds_up(code):
        raise _name_the_typo(code)
    rules, layout = _unpack(_number(code) >> _CHECK_BITS)
    if encode(rules, layout) != code:
        raise BadCode(CodeFault.TYPO)
    return rules, layout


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


def _unpack(number: int) -> tuple[Rules, Layout]:
    fields = []
    for radix in _RADIXES:
        number, field = divmod(number, radix)
        fields.append(field)
    version, rules, rows, cols, count = fields
    if version + 1 > VERSION:
        raise BadCode(CodeFault.NEWER)
    rows, cols, count = rows + MIN_SIDE, cols + MIN_SIDE, count + 1
    layouts = comb(rows * cols, count)
    if not layouts:
        raise BadCode(CodeFault.TYPO)
    rank = (number * pow(_SHUFFLE, -1, layouts) - 1) % layouts
    balls, place = [], MAX_SIDE * MAX_SIDE
    for nth in range(count, 0, -1):
        while comb(place, nth) > rank:
            place -= 1
        rank -= comb(place, nth)
        balls.append(divmod(place, cols))
    return RULE_SETS[rules], Layout(rows, cols, frozenset(balls))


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
