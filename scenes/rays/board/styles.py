"""How each game of rays looks and speaks. The rest of the board is the same for both."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.newton.ui import Phrase, Sound
from game.rules.grid import Port
from game.rules.rays import BLACK_BOX, GLANCE, HIT, REFLECT, RETURN, RICOCHET, Clues, Outcome, Rules

from .pieces import Disc, Marker
from .terms import RicochetWords, Words


class Stopped(NamedTuple):
    """A shot with no exit."""

    disc: Disc
    name: Phrase
    line: Phrase
    sound: Sound


class LegendEntry(NamedTuple):
    markers: tuple[Marker, ...]
    words: Phrase


class Style(NamedTuple):
    rules: Rules
    words: Words
    ball_sprite: str
    stops: Mapping[Outcome, Stopped]
    exit_discs: tuple[Disc, Disc]  # at the way in, and at the way out
    shrinks_old_markers: bool
    legend: Sequence[Sequence[LegendEntry]]  # by rows

    def tell(self, outcome: Outcome) -> str:
        """What a shot did; never what it suggests."""
        return self.words.came_out() if outcome.exit else self.stops[outcome].line()

    def sound(self, outcome: Outcome) -> Sound:
        return Sound.EXIT if outcome.exit else self.stops[outcome].sound

    def markers(self, clues: Clues, latest: Port | None = None) -> dict[Port, Marker]:
        markers, pairs = {}, 0
        for port, outcome in clues.items():
            is_latest = self.shrinks_old_markers and latest is not None and latest in (port, outcome.exit)
            is_small = self.shrinks_old_markers and latest is not None and not is_latest
            if outcome.exit:
                markers[port], markers[outcome.exit] = (
                    Marker(disc, pairs, is_small, is_latest) for disc in self.exit_discs
                )
                pairs += 1
            else:
                markers[port] = Marker(self.stops[outcome].disc, None, is_small, is_latest)
        return markers


BLACK_BOX_STYLE = Style(
    BLACK_BOX,
    Words(),
    "ball",
    stops={
        HIT: Stopped(Disc.HIT, Phrase("hit"), Phrase("That ray hit a ball."), Sound.HIT),
        REFLECT: Stopped(Disc.REFLECT, Phrase("came back"), Phrase("That ray came back."), Sound.REFLECT),
    },
    exit_discs=(Disc.HOLLOW, Disc.HOLLOW),
    shrinks_old_markers=False,
    legend=(
        (
            LegendEntry((Marker(Disc.HIT),), Phrase("hit")),
            LegendEntry((Marker(Disc.REFLECT),), Phrase("came back")),
            LegendEntry((Marker(Disc.HOLLOW, 0),) * 2, Phrase("in and out")),
        ),
    ),
)

RICOCHET_STYLE = Style(
    RICOCHET,
    RicochetWords(),
    "block",
    stops={
        RETURN: Stopped(
            Disc.SOLID, Phrase("bounced back"), Phrase("That ray bounced back to its own square."), Sound.HIT
        ),
        GLANCE: Stopped(
            Disc.HOLLOW, Phrase("block beside it"), Phrase("That ray met a block beside its way in."), Sound.REFLECT
        ),
    },
    exit_discs=(Disc.HOLLOW, Disc.SOLID),
    shrinks_old_markers=True,
    legend=(
        (
            LegendEntry((Marker(Disc.HOLLOW, 0),), Phrase("went in")),
            LegendEntry((Marker(Disc.SOLID, 0),), Phrase("came out")),
        ),
        (
            LegendEntry((Marker(Disc.HOLLOW),), Phrase("block beside it")),
            LegendEntry((Marker(Disc.SOLID),), Phrase("bounced back")),
        ),
    ),
)


STYLES = {style.rules: style for style in (BLACK_BOX_STYLE, RICOCHET_STYLE)}
