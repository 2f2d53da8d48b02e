"""How each game's round is written down. A new game adds its line to CODECS."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from ..rules.codes import parse_code
from ..rules.errors import quoted
from ..rules.grid import Cell, Port
from ..rules.lgame import LMove, LPosition
from ..rules.lround import BLACK, STRIPED, Call, LRound
from ..rules.moves import Erase, Fire, GiveUp, Guess, Move, MoveBall, Note, SetNotes, ToggleBall
from ..rules.rays import BLACK_BOX, RULE_SETS
from ..rules.round import Round
from ..rules.score import judge, score_of
from .document import Document, field

R = TypeVar("R", bound="AnyRound")


class AnyRound(Protocol):
    """What the player and the saves need of a round, whatever its game."""

    @property
    def moves(self) -> tuple[Any, ...]: ...
    @property
    def has_begun(self) -> bool: ...
    @property
    def is_over(self) -> bool: ...
    def play(self: R, move: Any) -> R: ...
    def undo(self: R) -> R: ...


@dataclass(frozen=True)
class Codec(Generic[R]):
    encode: Callable[[R], Document]
    decode: Callable[[Document], R]
    sum_up: Callable[[R, float], tuple[str, int, int]]  # given the seconds: the outcome, turns and points
    puzzle_field: str  # tells one puzzle from another
    kind_fields: tuple[str, ...]  # rounds that agree in these share a table of records


def _move_text(move: Move) -> str:
    def at(*cells: Cell) -> str:
        return " ".join(f"{row},{col}" for row, col in cells)

    match move:
        case Fire(port):
            return f"fire {port}"
        case ToggleBall(cell):
            return f"ball {at(cell)}"
        case MoveBall(origin, target):
            return f"move {at(origin, target)}"
        case SetNotes(cells, note):
            return f"{note.value} {at(*cells)}"
        case Erase(cells):
            return f"erase {at(*cells)}"
        case Guess():
            return "guess"
        case GiveUp():
            return "giveup"


def _parse_move(text: str) -> Move:
    verb, _, rest = text.partition(" ")
    if verb == "fire":
        return Fire(Port.parse(rest))
    cells = tuple((int(row), int(col)) for row, col in re.findall(r"(\d\d?),(\d\d?)", rest))
    match verb, cells if len(cells) == len(rest.split()) else None:
        case "ball", (cell,):
            return ToggleBall(cell)
        case "move", (origin, target):
            return MoveBall(origin, target)
        case "empty" | "maybe", (_, *_):
            return SetNotes(cells, Note(verb))
        case "erase", (_, *_):
            return Erase(cells)
        case "guess", ():
            return Guess()
        case "giveup", ():
            return GiveUp()
    raise ValueError(f"{quoted(text)} is not a move.")


def _encode_round(round_: Round) -> Document:
    setup = round_.setup
    return {
        "rows": setup.rows,
        "cols": setup.cols,
        "balls": setup.balls,
        "code": round_.puzzle.code,
        "from_memory": round_.from_memory,
        "moves": [_move_text(move) for move in round_.moves],
    }


def _decode_round(document: Document) -> Round:
    puzzle = parse_code(field(document, "code", str))
    if puzzle.setup.rules.name != document["game"]:
        raise ValueError("Its code is for another game.")
    moves = (_parse_move(str(text)) for text in field(document, "moves", list))
    return Round(puzzle, field(document, "from_memory", bool)).replay(moves)


def _sum_up_round(round_: Round, seconds: float) -> tuple[str, int, int]:
    points = score_of(round_, seconds).total if round_.setup.rules == BLACK_BOX else 0
    return "win" if judge(round_).won else "loss", round_.shots, points


def _encode_l_round(round_: LRound) -> Document:
    moves = [move.value if isinstance(move, Call) else str(move) for move in round_.moves]
    return {
        "start": str(round_.start),
        "level": round_.level,
        "first": round_.first,
        "goal": round_.goal,
        "moves": moves,
    }


def _decode_l_round(document: Document) -> LRound:
    level, first, goal = (field(document, name, int) for name in ("level", "first", "goal"))
    calls = {call.value: call for call in Call}
    moves = (calls.get(str(text)) or LMove.parse(text) for text in field(document, "moves", list))
    return LRound(LPosition.parse(field(document, "start", str)), level, first, goal).replay(moves)


def _sum_up_l_round(round_: LRound, seconds: float) -> tuple[str, int, int]:
    return {BLACK: "win", STRIPED: "loss", None: "draw"}[round_.winner], (len(round_.later) + 1) // 2, 0


_RAYS = Codec(_encode_round, _decode_round, _sum_up_round, "code", ("rows", "cols", "balls"))

CODECS: dict[str, Codec[Any]] = {
    **{rules.name: _RAYS for rules in RULE_SETS},
    "lgame": Codec(_encode_l_round, _decode_l_round, _sum_up_l_round, "start", ("level", "goal")),
}
