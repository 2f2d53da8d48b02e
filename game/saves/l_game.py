"""How a round of the L game is written down, and the game's preferences."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from ..rules.lgame.position import OPENING, LMove, LPosition
from ..rules.lgame.round import BLACK, PERSON, STRIPED, TOP_LEVEL, Call, LRound
from ..store.records import BOARD
from .codec import Codec, Finish, Summary
from .document import Document, field, number
from .prefs import Pref, names_pref


class LKind(NamedTuple):
    """A kind of L game. Rounds of one kind share a table of records."""

    level: int
    goal: int = 0
    partner: str = ""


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
        "partner": round_.partner,
        "moves": [_move_text(move) for move in round_.moves],
        "half": round_.half and round_.half._asdict(),
    }


def _decode_l_round(document: Document) -> LRound:
    level, first, goal = (field(document, name, int) for name in ("level", "first", "goal"))
    start, partner = LPosition.parse(field(document, "start", str)), field(document, "partner", str)
    moves = (_parse_move(str(text)) for text in field(document, "moves", list))
    half = document.get("half") and LMove(*(number(document["half"], name, high=0xFFFF) for name in LMove._fields))
    return replace(LRound(start, level, first, goal, partner=partner).replay(moves), half=half or None)


def _sum_up_l_round(round_: LRound, seconds: float) -> Summary:
    return Summary({BLACK: Finish.WIN, STRIPED: Finish.LOSS, None: Finish.DRAW}[round_.winner], round_.turns)


L_CODEC: Codec[LRound] = Codec(
    "lgame",
    _encode_l_round,
    _decode_l_round,
    _sum_up_l_round,
    puzzle_field="start",
    kind_in=lambda document: LKind(
        number(document, "level", high=99), number(document, "goal", high=99), field(document, "partner", str)
    ),
)


def _read_study(document: Document, name: str) -> tuple[LRound, int]:
    study = document[name]
    start = LRound(LPosition.parse(field(study, "position", str)), first=number(study, "side", BLACK, STRIPED))
    line = start.replay(LMove.parse(str(text)) for text in field(study, "moves", list))
    return line, number(study, "ply", high=len(line.moves))


def _write_study(study: tuple[LRound, int]) -> Document:
    line, ply = study
    return {"position": str(line.start), "side": line.first, "moves": [*map(_move_text, line.moves)], "ply": ply}


L_LEVEL = Pref("l_level", 1, partial(number, low=PERSON, high=TOP_LEVEL))
L_FIRST = Pref("l_first", BLACK, partial(number, low=BLACK, high=STRIPED))
# A line, and where in it.
L_STUDY = Pref("l_study", (LRound(OPENING), 0), _read_study, _write_study, BOARD)
L_SHOWN = names_pref("l_shown")  # the puzzles whose answers have been seen
L_PARTNER = Pref("l_partner", "")
