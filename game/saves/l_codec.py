"""How a round of the L game is written down."""

from __future__ import annotations

from functools import lru_cache

from ..rules.lgame import LMove, LPosition
from ..rules.lround import BLACK, STRIPED, Call, LRound
from .codec import Codec
from .document import Document, field, number


@lru_cache(maxsize=4096)  # more than there are moves
def _move_text(move: LMove | Call) -> str:
    return move.value if isinstance(move, Call) else str(move)


@lru_cache(maxsize=4096)
def _parse_move(text: str) -> LMove | Call:
    return next((call for call in Call if call.value == text), None) or LMove.parse(text)


def _encode_l_round(round_: LRound) -> Document:
    return {
        "start": str(round_.start),
        "level": round_.level,
        "first": round_.first,
        "goal": round_.goal,
        "moves": [_move_text(move) for move in round_.moves],
    }


def _decode_l_round(document: Document) -> LRound:
    level, first, goal = (field(document, name, int) for name in ("level", "first", "goal"))
    moves = (_parse_move(str(text)) for text in field(document, "moves", list))
    return LRound(LPosition.parse(field(document, "start", str)), level, first, goal).replay(moves)


def _sum_up_l_round(round_: LRound, seconds: float) -> tuple[str, int, int]:
    return {BLACK: "win", STRIPED: "loss", None: "draw"}[round_.winner], round_.turns, 0


L_CODEC: Codec[LRound] = Codec(
    _encode_l_round,
    _decode_l_round,
    _sum_up_l_round,
    puzzle_of=lambda round_: str(round_.start),
    moves_that_stand=lambda round_: 0,
    puzzle_field="start",
    kind_in=lambda document: (number(document, "level", high=99), number(document, "goal", high=99)),
    is_spoiled_by_playing=False,
)
