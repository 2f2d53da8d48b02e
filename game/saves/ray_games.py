"""How a round of Black Box or Ricochet is written down."""

import re
from functools import lru_cache

from ..rules.codes.parsing import parse_code
from ..rules.errors import BadCode, quoted
from ..rules.grades import Grade
from ..rules.grid import Cell, Layout, Port
from ..rules.kinds import RoundKind
from ..rules.moves import (
    Erase,
    Fire,
    GiveUp,
    Guess,
    Move,
    MoveBall,
    Pencil,
    SetNotes,
    Settle,
    SquareNote,
    ToggleBall,
)
from ..rules.puzzle import puzzle_of
from ..rules.rays import BLACK_BOX, RULE_SETS, Rules
from ..rules.round import Round
from ..rules.score import judge, score_of
from .codec import Codec, Finish, Summary
from .document import Document, field, number

_GRADES = (None, *Grade)  # each is written as its place here


@lru_cache(maxsize=1024)  # a long round repeats itself
def move_text(move: Move) -> str:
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
        case Settle(lifted, empty, balls):
            return f"settle {at(*lifted)}/{at(*empty)}/{at(*balls)}"
        case Pencil():
            return move.value
        case Guess():
            return "guess"
        case GiveUp():
            return "giveup"


@lru_cache(maxsize=1024)
def parse_move(text: str) -> Move:
    verb, _, rest = text.partition(" ")
    if verb == "fire":
        return Fire(Port.parse(rest))
    if verb == "settle" and rest.count("/") == 2:
        return Settle(*map(_parse_cells, rest.split("/")))
    match verb, cells := _parse_cells(rest):
        case "ball", (cell,):
            return ToggleBall(cell)
        case "move", (origin, target):
            return MoveBall(origin, target)
        case "empty" | "maybe", (_, *_):
            return SetNotes(cells, SquareNote(verb))
        case "erase", (_, *_):
            return Erase(cells)
        case "pencil" | "keep" | "discard", ():
            return Pencil(verb)
        case "guess", ():
            return Guess()
        case "giveup", ():
            return GiveUp()
    raise ValueError(f"{quoted(text)} is not a move.")


def moves_in(document: object) -> tuple[Move, ...]:
    return tuple(parse_move(str(text)) for text in field(document, "moves", list))


def _parse_cells(text: str) -> tuple[Cell, ...]:
    cells = tuple((int(row), int(col)) for row, col in re.findall(r"(\d\d?),(\d\d?)", text))
    if len(cells) != len(text.split()):
        raise ValueError(f"{quoted(text)} is not a list of squares.")
    return cells


def _encode_round(round_: Round) -> Document:
    return {
        **round_.kind._asdict(),
        "grade": _GRADES.index(round_.puzzle.grade),
        "code": round_.puzzle.code,
        "moves": [*map(move_text, round_.moves)],
    }


def _decode_round(document: Document) -> Round:
    puzzle = parse_code(field(document, "code", str))
    if puzzle.setup.rules.name != document["game"]:
        raise ValueError("Its code is for another game.")
    return Round(puzzle, field(document, "from_memory", bool)).replay(moves_in(document))


def _kind_in(document: Document) -> RoundKind:
    rows, cols, balls = (number(document, name, high=99) for name in ("rows", "cols", "balls"))
    fewest, grade = number(document, "fewest", high=99), number(document, "grade", high=len(Grade))
    return RoundKind(rows, cols, balls, field(document, "from_memory", bool), fewest, _GRADES[grade])


@lru_cache(maxsize=8)  # each frame of a game may ask
def code_of_layout(layout: Layout) -> str:
    """A layout that is known is known under any rules, and whichever rays are given."""
    return puzzle_of(BLACK_BOX, layout).code


def _secret_in(code: str) -> str:
    try:
        return code_of_layout(parse_code(code).layout)
    except BadCode:
        return code


def _sum_up_round(round_: Round, seconds: float) -> Summary:
    points = score_of(round_, seconds).total if round_.setup.rules == BLACK_BOX else 0
    return Summary(Finish.WIN if judge(round_).won else Finish.LOSS, round_.shots, points)


RAY_CODECS: dict[Rules, Codec[Round]] = {
    rules: Codec(
        rules.name,
        _encode_round,
        _decode_round,
        _sum_up_round,
        puzzle_field="code",
        kind_in=_kind_in,
        secret_in=_secret_in,
        secret_of=lambda round_: code_of_layout(round_.puzzle.layout),
    )
    for rules in RULE_SETS
}
