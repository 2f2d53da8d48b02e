"""Finding an L position in whatever a player typed or pasted."""

import re

from ..errors import BadCode, CodeFault, quoted
from ..lgame.position import SQUARES, LPosition, l_shapes

_SEPARATORS = r"[\s/|>\"'`*()\u2018\u2019\u201c\u201d\xab\xbb]"
_SQUARE = r"[MNO0.]"
_IN_PROSE = rf"(?<![\w.])(?:{_SQUARE}{{4}}[\s/|>]*){{3}}{_SQUARE}{{4}}(?!\w)|(?<![\w.]){_SQUARE}{{12,20}}(?!\w)"
_FEWEST_SQUARES, _MOST_SQUARES = 10, 24  # for a text to be taken for a mistyped position


def bare_position(text: str) -> LPosition | None:
    """The position that all of `text` spells, or None. Raises BadCode if it looks like one, but isn't.

    >>> bare_position("nmm./.om./.om./.oon")
    LPosition.parse('NMM..OM..OM..OON')
    """
    if "." not in text:
        return None
    squares = re.sub(_SEPARATORS, "", text).upper().replace("0", "O")
    strays = re.sub(_SQUARE, "", squares)
    has_size = _FEWEST_SQUARES <= len(squares) <= _MOST_SQUARES
    if not (has_size and len(strays) <= 2 and 2 <= squares.count(".") < len(squares) - 4):
        return None
    if strays:
        raise BadCode(CodeFault.L_STRAY, stray=quoted(strays[0]))
    if len(squares) == 17 and squares.endswith(".") and squares.count(".") == 7:  # it ends a sentence
        squares = squares[:-1]
    if len(squares) != 16:
        raise BadCode(CodeFault.L_LENGTH, length=len(squares))
    mover, other, discs = (
        sum(bit for bit, here in zip(SQUARES, squares, strict=True) if here == each) for each in "MON"
    )
    for letter, piece in (("M", mover), ("O", other)):
        if piece not in l_shapes():
            raise BadCode(CodeFault.L_SHAPE, letter=letter)
    if discs.bit_count() != 2:
        raise BadCode(CodeFault.L_DISCS, discs=discs.bit_count())
    return LPosition(mover, other, discs)


def position_within(message: str) -> LPosition | None:
    """The one position among other words. Raises BadCode."""
    positions = set(filter(None, map(bare_position, re.findall(_IN_PROSE, message.upper()))))
    if len(positions) > 1:
        raise BadCode(CodeFault.SEVERAL, number=len(positions))
    return positions.pop() if positions else None


def in_rows(position: LPosition) -> str:
    """A position row by row, which is easier to read aloud than a run of dots."""
    return " / ".join(str(position)[start : start + 4] for start in range(0, 16, 4))
