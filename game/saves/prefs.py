"""The preferences, and their file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from ..rules.errors import quoted
from ..rules.grid import Layout
from ..rules.lround import BLACK, PERSON, STRIPED, TOP_LEVEL
from ..rules.puzzle import Setup
from ..rules.rays import BLACK_BOX, RICOCHET, RULE_SETS, Rules
from .document import Document, field, number, pack, unpack

COLOURS = ("classic", "contrast", "backlit")


@dataclass(frozen=True)
class Prefs:
    app: str = "blackbox"  # the one that was open last
    hold_ms: int = 350
    show_clock: bool = True
    case: bool = True
    fullscreen: bool = False
    sound: bool = True
    colours: str = "classic"
    fair_deals: bool = True
    tick_markers: bool = False
    offer_tutorial: bool = True
    blackbox: Setup = Setup(BLACK_BOX, 8, 8, 4)  # noqa: RUF009 - frozen, like the two below
    ricochet: Setup = Setup(RICOCHET, 10, 10, 5)  # noqa: RUF009
    from_memory: bool = False
    l_level: int = 1
    l_first: int = BLACK
    sandbox_rules: Rules = BLACK_BOX
    sandbox: Layout = Layout(8, 8, frozenset({(2, 2), (5, 4)}))  # noqa: RUF009


def encode_prefs(prefs: Prefs) -> bytes:
    def plain(value: object) -> object:
        match value:
            case Setup(_, rows, cols, balls):
                return {"rows": rows, "cols": cols, "balls": balls}
            case Layout(rows, cols, balls):
                return {"rows": rows, "cols": cols, "balls": sorted(balls)}
            case Rules(name):
                return name
        return value

    return pack("prefs", {each.name: plain(getattr(prefs, each.name)) for each in fields(prefs)})


def decode_prefs(data: bytes) -> tuple[Prefs, list[str]]:
    """The sound preferences, with defaults for the rest; and what was wrong with those."""
    document, prefs, problems = unpack("prefs", data), Prefs(), []
    for name in (each.name for each in fields(prefs) if each.name in document):
        try:
            read = _READERS.get(name)
            value = read(document, name) if read else field(document, name, type(getattr(prefs, name)))
            prefs = replace(prefs, **{name: value})
        except ValueError as error:
            problems.append(str(error))
    return prefs, problems


def _one_of(choices: dict[str, Any]) -> Callable[[Document, str], Any]:
    def read(document: Document, name: str) -> Any:
        word = field(document, name, str).strip().lower()
        if word not in choices:
            raise ValueError(f"Its {name} must be one of {', '.join(choices)}, not {quoted(word)}.")
        return choices[word]

    return read


def _setup(document: Document, name: str) -> Setup:
    board = document[name]
    sizes = (field(board, part, int) for part in ("rows", "cols", "balls"))
    return Setup(getattr(Prefs(), name).rules, *sizes)


def _layout(document: Document, name: str) -> Layout:
    board = document[name]
    balls: Any = [tuple(ball) if isinstance(ball, list) else ball for ball in field(board, "balls", list)]
    return Layout(field(board, "rows", int), field(board, "cols", int), balls)


_READERS: dict[str, Callable[[Document, str], Any]] = {
    "hold_ms": lambda document, name: number(document, name, 150, 2000),
    "colours": _one_of({name: name for name in COLOURS}),
    "blackbox": _setup,
    "ricochet": _setup,
    "l_level": lambda document, name: number(document, name, PERSON, TOP_LEVEL),
    "l_first": lambda document, name: number(document, name, BLACK, STRIPED),
    "sandbox_rules": _one_of({rules.name: rules for rules in RULE_SETS}),
    "sandbox": _layout,
}
