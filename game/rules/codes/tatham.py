"""Game IDs from Simon Tatham's Black Box, such as w8h8m2M2:7afde4982e13."""

import re

from ..errors import BadCode, CodeFault, quoted
from ..grid import MAX_SIDE, MIN_SIDE, Layout, most_balls

# An ID, or a seed, in a message. A link may escape its signs, and a mailer may break its digits over lines.
_ID = (
    r"(?ia)(?:(?<![0-9a-z])|(?<=%23))(?P<head>(?:[whm][0-9]{1,6}){1,8})(?P<sign>[:#]|%3A|%23) ?"
    r"(?P<digits>[0-9a-z]*)(?P<next_line>[ \t\r]*\n[>\s]*[0-9a-f]+\b)?"
)


def take_ids(message: str) -> tuple[list[str], str]:
    """Each reading of each ID in `message`, and the rest of it."""
    ids = []

    def take(found: re.Match[str]) -> str:
        sign, next_line = ":" if found["sign"].upper() in (":", "%3A") else "#", found["next_line"] or ""
        ids.append(found["head"] + sign + found["digits"])
        if next_line:
            ids.append(ids[-1] + re.sub(r"[>\s]", "", next_line))
        return f".{next_line}"

    rest = re.sub(_ID, take, message)
    return ids, rest


def looks_like_one(text: str) -> bool:
    return ":" in text or "#" in text


def decode(text: str) -> tuple[Layout, range]:
    """An ID's layout, with the numbers of balls that the player is told."""
    if "#" in text:
        raise BadCode(CodeFault.SEED)
    head, _, digits = text.partition(":")
    if not re.fullmatch(r"([whmM][0-9]{1,6})*", head, re.IGNORECASE):
        raise BadCode(CodeFault.ID_HEAD, head=quoted(head))
    fields = {"w": 8, "h": 8, "m": 5, "M": 5} | _fields(head)
    rows, cols, fewest, most = fields["h"], fields["w"], fields["m"], fields["M"]
    if not MIN_SIDE <= min(rows, cols) <= max(rows, cols) <= MAX_SIDE:
        raise BadCode(CodeFault.SIZE, least=MIN_SIDE, most=MAX_SIDE, rows=rows, cols=cols)
    if stray := re.search(r"[^0-9a-fA-F]", digits):
        raise BadCode(CodeFault.ID_STRAY, stray=quoted(stray[0]))
    if not digits or len(digits) % 4:
        raise BadCode(CodeFault.ID_LENGTH)

    plain = _unmask(bytes.fromhex(digits))
    if (plain[1], plain[0]) != (rows, cols):
        raise BadCode(CodeFault.ID_DIGITS, rows=rows, cols=cols)
    balls = list(zip(plain[3::2], plain[2::2], strict=True))
    if not fewest <= len(balls) <= most:
        raise BadCode(CodeFault.ID_COUNT, fewest=fewest, most=most, balls=len(balls))
    if len(set(balls)) < len(balls):
        raise BadCode(CodeFault.ID_TWICE)
    if any(row >= rows or col >= cols for row, col in balls):
        raise BadCode(CodeFault.ID_OFF_BOARD)
    return Layout(rows, cols, frozenset(balls)), range(max(1, fewest), min(most, most_balls(rows, cols)) + 1)


def _fields(head: str) -> dict[str, int]:
    given = [(letter, int(number)) for letter, number in re.findall(r"([a-zA-Z])([0-9]+)", head)]
    fields = {letter if letter == "M" else letter.lower(): number for letter, number in given}
    counts = sorted(number for letter, number in given if letter in "mM")
    if len(counts) == 2 and not {"m", "M"} <= fields.keys():  # all in one case, but the smaller is the fewest
        fields["m"], fields["M"] = counts
    return fields


def _unmask(data: bytes) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _xor_stream(second, key=first)
    return _xor_stream(first, key=second) + second


def _xor_stream(data: bytes, key: bytes) -> bytes:
    from hashlib import sha1  # slow to load, and most launches have no use for it

    blocks = range(len(data) // 20 + 1)
    stream = b"".join(sha1(key + str(block).encode(), usedforsecurity=False).digest() for block in blocks)
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=False))
