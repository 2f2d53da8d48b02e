"""The preferences of Black Box, Ricochet and the Sandbox."""

from collections.abc import Mapping
from typing import Any

from ..rules.grid import Layout
from ..rules.moves import Move
from ..rules.puzzle import RangedSetup, Setup
from ..rules.rays import BLACK_BOX, RICOCHET, RULE_SETS
from .document import Document, field
from .prefs import Pref, one_of, read_names
from .ray_games import move_text, parse_move

# Each with the lesson that has taken over its matter.
_LESSONS_BEFORE_7 = {
    "turns": "simplest-way",
    "hits": "serves-both",
    "straight": "spoil-nothing",
    "reflections": "traps",
}


def _setup_pref(usual: Setup) -> Pref[Setup]:
    def read(document: Document, name: str) -> Setup:
        board = document[name]
        rows, cols, balls = (field(board, part, int) for part in ("rows", "cols", "balls"))
        if "fewest" in board:
            return RangedSetup(usual.rules, rows, cols, balls, field(board, "fewest", int))
        return Setup(usual.rules, rows, cols, balls)

    def write(setup: Setup) -> Document:
        fewest = {"fewest": setup.counts.start} if setup.is_ranged else {}
        return {"rows": setup.rows, "cols": setup.cols, "balls": setup.ball_count, **fewest}

    return Pref(usual.rules.name, usual, read, write)


def _read_layout(document: Document, name: str) -> Layout:
    board = document[name]
    balls: Any = [tuple(ball) if isinstance(ball, list) else ball for ball in field(board, "balls", list)]
    return Layout(field(board, "rows", int), field(board, "cols", int), balls)


def _write_layout(layout: Layout) -> Document:
    return {"rows": layout.rows, "cols": layout.cols, "balls": sorted(layout.balls)}


def _read_learned(document: Document, name: str) -> frozenset[str]:
    keys = (key.partition("/") for key in read_names(document, name))
    return frozenset(_LESSONS_BEFORE_7.get(lesson, lesson) + slash + number for lesson, slash, number in keys)


def _read_moves(document: Document, name: str) -> tuple[Move, ...]:
    return tuple(parse_move(str(text)) for text in field(document, name, list))


def _read_sent(document: Document, name: str) -> Mapping[str, str]:
    sent = field(document, name, dict)
    return {code: field(sent, code, str) for code in sent}


FAIR_DEALS = Pref("fair_deals", True)
TICK_MARKERS = Pref("tick_markers", False)
SECOND_CHANCE = Pref("second_chance", False)
LEARNED = Pref("learned", frozenset[str](), _read_learned, sorted)  # the exercises and steps of Teach Me
FIRST_GAME = Pref[tuple[Move, ...]]("first_game", (), _read_moves, lambda moves: [*map(move_text, moves)])
BLACK_BOX_SETUP = _setup_pref(Setup(BLACK_BOX, 8, 8, 4))
ASKED_FOR_NAME = Pref("asked_for_name", False)  # to sign results with
SENT = Pref[Mapping[str, str]]("sent", {}, _read_sent)  # the name that each puzzle's result went out under
BLACK_BOX_PREFS = (FAIR_DEALS, TICK_MARKERS, SECOND_CHANCE, LEARNED, FIRST_GAME, BLACK_BOX_SETUP, ASKED_FOR_NAME, SENT)

RICOCHET_SETUP = _setup_pref(Setup(RICOCHET, 10, 10, 5))
FROM_MEMORY = Pref("from_memory", False)
RICOCHET_PREFS = (RICOCHET_SETUP, FROM_MEMORY)
USUAL_SETUPS = {pref.default.rules: pref.default for pref in (BLACK_BOX_SETUP, RICOCHET_SETUP)}

SANDBOX_RULES = Pref(
    "sandbox_rules", BLACK_BOX, one_of({each.name: each for each in RULE_SETS}), lambda rules: rules.name
)
SANDBOX_LAYOUT = Pref("sandbox", Layout(8, 8, frozenset({(2, 2), (5, 4)})), _read_layout, _write_layout)
SANDBOX_RAYS = Pref("sandbox_rays", frozenset[str](), read_names, sorted)  # the ports whose rays Hide gives
SANDBOX_PREFS = (SANDBOX_RULES, SANDBOX_LAYOUT, SANDBOX_RAYS)
