"""A position, as Find shows and copies it."""

from __future__ import annotations

from game.rules.lcode import in_rows
from game.rules.lgame import LPosition

from ..parts.sharing import Shareable


def share_position(position: LPosition) -> Shareable:
    return Shareable(str(position), spelt_out=in_rows(position))
