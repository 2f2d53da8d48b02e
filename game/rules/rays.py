"""The one ray tracer, and the two rule sets that read it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .errors import quoted
from .grid import Cell, Layout, Port, inward, port_at, ports_of, square_of

_WORDS = ("hit", "reflect", "return", "glance")


@dataclass(frozen=True)
class Outcome:
    """What a shot shows: the port where it came out, or one of four words.

    >>> Outcome.parse("L0").exit, str(Outcome.parse("Hit"))
    (Port(side='L', index=0), 'hit')
    """

    _value: Port | str

    def __str__(self) -> str:
        return str(self._value)

    def __repr__(self) -> str:
        return f"Outcome.parse('{self}')"

    @property
    def exit(self) -> Port | None:
        return self._value if isinstance(self._value, Port) else None

    @classmethod
    def parse(cls, text: str) -> Outcome:
        if isinstance(text, str) and (word := text.strip().lower()) in _WORDS:
            return cls(word)
        try:
            return cls(Port.parse(text))
        except ValueError:
            raise ValueError(f"{quoted(text)} is neither a port nor one of {', '.join(_WORDS)}.") from None


HIT, REFLECT, RETURN, GLANCE = map(Outcome, _WORDS)

Clues = dict[Port, Outcome]


class Stop(Enum):
    """Why a ray went no further."""

    HEAD_ON = auto()
    TWO_CORNERS = auto()
    CORNER_AT_ENTRY = auto()


class Ray(NamedTuple):
    """The squares that a ray passes, its ports included, and the exit or the stop at its end."""

    path: tuple[Cell, ...]
    end: Port | Stop
    next_square: Cell  # the last that it looked at

    @property
    def bends(self) -> list[Cell]:
        threes = zip(self.path, self.path[1:], self.path[2:], strict=False)
        return [here for last, here, on in threes if last[0] != on[0] and last[1] != on[1]]


def trace(layout: Layout, port: Port) -> Ray:
    rows, cols, balls = layout.rows, layout.cols, layout.balls
    path = [square_of(port, rows, cols)]
    down, right = inward(port)
    while True:
        row, col = ahead = (path[-1][0] + down, path[-1][1] + right)
        if not (0 <= row < rows and 0 <= col < cols) and (way_out := port_at(ahead, rows, cols)):
            return Ray((*path, ahead), way_out, ahead)
        if ahead in balls:
            return Ray(tuple(path), Stop.HEAD_ON, ahead)
        on_one_side, on_the_other = (row + right, col + down) in balls, (row - right, col - down) in balls
        if on_one_side and on_the_other:
            return Ray(tuple(path), Stop.TWO_CORNERS, ahead)
        if not (on_one_side or on_the_other):
            path.append(ahead)
        elif len(path) == 1:
            return Ray(tuple(path), Stop.CORNER_AT_ENTRY, ahead)
        else:
            down, right = (-right, -down) if on_one_side else (right, down)


@dataclass(frozen=True, repr=False)
class Rules:
    """A game played with rays: what it shows for each way of stopping."""

    name: str
    head_on: Outcome
    two_corners: Outcome
    corner_at_entry: Outcome
    limits_marks: bool  # whether the player may place only as many balls as are hidden

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    def fire(self, layout: Layout, port: Port) -> Outcome:
        """What a shot from `port` shows.

        >>> layout = Layout(8, 8, frozenset({(1, 2), (3, 5), (6, 1), (7, 5)}))
        >>> [str(BLACK_BOX.fire(layout, Port.parse(name))) for name in ("T0", "T2", "B4")]
        ['L5', 'hit', 'reflect']
        """
        if not (isinstance(layout, Layout) and isinstance(port, Port)):
            raise ValueError("fire() takes a Layout and a Port, such as Port.parse('T1').")
        match trace(layout, port).end:
            case Stop.HEAD_ON:
                return self.head_on
            case Stop.TWO_CORNERS:
                return self.two_corners
            case Stop.CORNER_AT_ENTRY:
                return self.corner_at_entry
            case way_out:
                return Outcome(way_out)


BLACK_BOX = Rules("blackbox", HIT, REFLECT, REFLECT, limits_marks=True)
RICOCHET = Rules("ricochet", RETURN, RETURN, GLANCE, limits_marks=False)

# Puzzle codes hold a place in this list, and have room for two. A third needs a new version of them.
RULE_SETS = (BLACK_BOX, RICOCHET)


def all_clues(rules: Rules, layout: Layout) -> Clues:
    """Every shot that `layout` allows."""
    return clues_from(rules, layout, ports_of(layout.rows, layout.cols))


def clues_from(rules: Rules, layout: Layout, ports: Iterable[Port]) -> Clues:
    """An exit works both ways, so it is listed from one end."""
    clues: Clues = {}
    for port in ports:
        outcome = rules.fire(layout, port)
        if outcome.exit not in clues:
            clues[port] = outcome
    return clues


def unexplained(rules: Rules, layout: Layout, clues: Mapping[Port, Outcome]) -> list[Port]:
    """The shots that would have shown something else among the balls of `layout`."""
    return [port for port, outcome in clues.items() if rules.fire(layout, port) != outcome]


def marked_ports(clues: Clues) -> dict[Port, Port]:
    """Every port that bears a marker, with the port that was fired to put it there."""
    exits = {outcome.exit: port for port, outcome in clues.items() if outcome.exit}
    return exits | {port: port for port in clues}


def outcome_at(clues: Clues, port: Port) -> Outcome:
    """What a marker says, read from either end."""
    fired = marked_ports(clues)[port]
    return clues[port] if fired == port else Outcome(fired)


def explained_ports(rules: Rules, layout: Layout, clues: Clues) -> list[Port]:
    """Both ends of each marker that `layout` agrees with."""
    wrong = unexplained(rules, layout, clues)
    return [port for port, fired in marked_ports(clues).items() if fired not in wrong]
