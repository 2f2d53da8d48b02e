"""The preferences of Black Box, Ricochet and the Sandbox."""

from collections.abc import Mapping
from functools import partial
from typing import Any, TypeVar

from ..rules.grid import Layout
from ..rules.puzzle import RangedSetup, Setup
from ..rules.rays import BLACK_BOX, RICOCHET, RULE_SETS
from ..store.records import BOARD
from .document import Document, duration, field
from .prefs import Pref, Reader, names_pref, one_of

T = TypeVar("T")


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


def _by_code(name: str, part: str, read: Reader[T]) -> Pref[Mapping[str, T]]:
    return Pref(
        name,
        {},
        lambda document, _: {field(each, "code", str): read(each, part) for each in field(document, name, list)},
        lambda values: [{"code": code, part: value} for code, value in values.items()],
    )


# The layouts that a player has seen something of, outside any finished game. Each goes by its Black Box code.
HIDDEN = names_pref("codes")  # by the player, in the Sandbox
HELPED = names_pref("helped")  # by Assist, or by a printed answer
TIMED = _by_code("timed", "seconds", duration)  # on the clock of a round that was left blank

TICK_MARKERS = Pref("tick_markers", True)
SECOND_CHANCE = Pref("second_chance", False)
LEARNED = names_pref("learned")  # the exercises and steps of Teach Me
FOLLOWING = Pref("following", "")  # the game whose course the player has not left for other play
BLACK_BOX_SETUP = _setup_pref(Setup(BLACK_BOX, 8, 8, 4))
ASKED_FOR_NAME = Pref("asked_for_name", False)  # to sign results with
SENT = _by_code("sent", "name", partial(field, kind=str))  # the name that each puzzle's result went out under

RICOCHET_SETUP = _setup_pref(Setup(RICOCHET, 10, 10, 5))
FROM_MEMORY = Pref("from_memory", False)
USUAL_SETUPS = {pref.default.rules: pref.default for pref in (BLACK_BOX_SETUP, RICOCHET_SETUP)}

SANDBOX_RULES = Pref(
    "sandbox_rules", BLACK_BOX, one_of({each.name: each for each in RULE_SETS}), lambda rules: rules.name, BOARD
)
SANDBOX_LAYOUT = Pref("sandbox", Layout(8, 8, frozenset({(2, 2), (5, 4)})), _read_layout, _write_layout, BOARD)
SANDBOX_RAYS = names_pref("sandbox_rays", BOARD)  # the ports whose rays Hide gives
