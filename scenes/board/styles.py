"""How each game of rays looks and speaks. The rest of the board is the same for both."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.newton.ui.sound import Sound
from game.rules.grid import Port
from game.rules.rays import BLACK_BOX, GLANCE, HIT, REFLECT, RETURN, RICOCHET, Clues, Outcome, Rules

from .pieces import Marker


class Stopped(NamedTuple):
    """A shot with no exit."""

    disc: str
    line: str
    sound: Sound


class Style(NamedTuple):
    rules: Rules
    title: str
    ball: str  # the word, and the sprite
    shot: str
    shots: str
    marker: str
    placed: str
    guess: str
    stops: Mapping[Outcome, Stopped]
    exit_discs: tuple[str, str]  # at the way in, and at the way out
    exit_line: str
    shrinks_old_markers: bool
    legend: tuple[tuple[tuple[tuple[Marker, ...], str], ...], ...]  # rows of markers, each with its words

    def tell(self, outcome: Outcome) -> str:
        """What a shot did; never what it suggests."""
        return self.exit_line if outcome.exit else self.stops[outcome].line

    def sound(self, outcome: Outcome) -> Sound:
        return Sound.EXIT if outcome.exit else self.stops[outcome].sound

    def markers(self, clues: Clues, latest: Port | None = None) -> dict[Port, Marker]:
        markers, pairs = {}, 0
        for port, outcome in clues.items():
            is_small = self.shrinks_old_markers and latest is not None and latest not in (port, outcome.exit)
            if outcome.exit:
                markers[port], markers[outcome.exit] = (Marker(disc, pairs, is_small) for disc in self.exit_discs)
                pairs += 1
            else:
                markers[port] = Marker(self.stops[outcome].disc, None, is_small)
        return markers


BLACK_BOX_STYLE = Style(
    BLACK_BOX,
    title="Black Box",
    ball="ball",
    shot="shot",
    shots="shots",
    marker="marker",
    placed="placed",
    guess="Guess",
    stops={
        HIT: Stopped("hit", "That ray hit a ball.", Sound.HIT),
        REFLECT: Stopped("reflect", "That ray came back.", Sound.REFLECT),
    },
    exit_discs=("hollow", "hollow"),
    exit_line="That ray came out at the matching marker.",
    shrinks_old_markers=False,
    legend=(
        (((Marker("hit"),), "hit"), ((Marker("reflect"),), "came back"), ((Marker("hollow", 0),) * 2, "in and out")),
    ),
)

RICOCHET_STYLE = Style(
    RICOCHET,
    title="Ricochet",
    ball="block",
    shot="try",
    shots="tries",
    marker="lamp",
    placed="marked",
    guess="Check",
    stops={
        RETURN: Stopped("solid", "That ray bounced back to its own square.", Sound.HIT),
        GLANCE: Stopped("hollow", "That ray met a block beside its way in.", Sound.REFLECT),
    },
    exit_discs=("hollow", "solid"),
    exit_line="That ray left by the matching solid lamp.",
    shrinks_old_markers=True,
    legend=(
        (((Marker("hollow", 0),), "went in"), ((Marker("solid", 0),), "came out")),
        (((Marker("hollow"),), "block beside it"), ((Marker("solid"),), "bounced back")),
    ),
)


def style_of(rules: Rules) -> Style:
    return next(style for style in (BLACK_BOX_STYLE, RICOCHET_STYLE) if style.rules == rules)
