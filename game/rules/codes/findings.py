"""All that Find and --code can open, and links to it: the Newton's address, `#`, and a code, a result or a position."""

import re

from ..errors import BadCode, CodeFault
from ..lgame.position import LPosition
from ..short_code import grouped
from .challenge import Invitation, parse_invitation, signed
from .l_positions import bare_position, position_within
from .parsing import MAX_MESSAGE_LENGTH, plain_text

# Nothing after the # is a sign that a chat would cut off or escape, so an L position has x for its dots.
_RESULT = r"(?<!\S)[^\s#]*#([0-9A-Za-z-]+)/((?:[0-9]{1,9}/){4}[01])(?![0-9])(?:/([0-9A-Za-z%]+))?"
_POSITION = r"(?<!\S)[^\s#]*#((?i:[MNOX.]{16}))(?!\w)"


def link_to(address: str, found: Invitation | LPosition) -> str:
    if not isinstance(found, Invitation):
        return f"{address}#{str(found).replace('.', 'x')}"
    figures = found.challenge.tag.strip("[]") if found.challenge else ""
    name = re.sub(r"[^0-9A-Za-z]+", lambda signs: f"%{signs[0].encode().hex('%').upper()}", found.name)
    return f"{address}#{'/'.join(filter(None, (grouped(found.puzzle.code), figures, name)))}"


def holds_a_result(link: str) -> bool:
    return bool(re.match(_RESULT, link))


def _spelt_out_result(link: re.Match[str]) -> str:
    from urllib.parse import unquote  # the desktop's launch has no use for it

    return signed(f"{link[1]} [{link[2]}]", unquote(link[3] or ""))


def spell_out_links(text: str, mark: str = "") -> str:
    """The text, with what each link to a position stands for, or to a result, after `mark`. A code needs no help.

    >>> spell_out_links("Try https://example.org/#X00H9-YHV3F/1/5/120/60/0")
    'Try X00H9-YHV3F [1/5/120/60/0]'
    """
    text = re.sub(_RESULT, lambda link: mark + _spelt_out_result(link), text)
    return re.sub(_POSITION, lambda link: link[1].upper().replace("X", "."), text)


Finding = Invitation | LPosition


def find_in(text: str) -> Finding:
    """The puzzle of rays in a message, or else its L position. Raises BadCode."""
    if "#" in text and len(text) <= MAX_MESSAGE_LENGTH:
        text = spell_out_links(text)
    message = plain_text(text) if len(text) <= MAX_MESSAGE_LENGTH else ""
    if position := bare_position(message):
        return position
    try:
        return parse_invitation(text)
    except BadCode as error:
        if error.fault is not CodeFault.SEVERAL and (position := position_within(message)):
            return position
        raise


def find_after_hash(fragment: str) -> Finding:
    """What the part of an address after its # stands for. Raises BadCode."""
    from urllib.parse import unquote  # the desktop's launch has no use for it

    link = f"#{fragment.strip()}"
    text = spell_out_links(link) if len(link) <= MAX_MESSAGE_LENGTH else link
    return find_in(unquote(fragment) if text == link else text)
