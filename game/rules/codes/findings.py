"""All that Find and --code can open."""

from ..errors import BadCode, CodeFault
from ..lgame.position import LPosition
from .challenge import Invitation, parse_invitation
from .l_positions import bare_position, position_within
from .links import spell_out_links
from .parsing import MAX_MESSAGE_LENGTH, plain_text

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
