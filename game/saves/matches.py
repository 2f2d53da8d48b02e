"""A match for two, and the tallies. They are among the preferences, out of reach of Find and the records."""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules.codes.parsing import parse_code
from ..rules.errors import IllegalMove
from ..rules.grid import Layout
from ..rules.match import Match
from ..rules.puzzle import Setup, puzzle_of
from ..rules.rays import BLACK_BOX
from ..rules.round import Round
from .document import Document, field, number
from .prefs import Pref
from .ray_games import move_text, parse_move


class Tally(NamedTuple):
    """A player's matches against one partner, in which they hid first."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    latest: str = ""  # the tag of the last match that was counted
    latest_outcome: int = 0  # the place of the figure that it went into

    @property
    def figures(self) -> tuple[int, int, int]:
        return self.won, self.drawn, self.lost

    def counting(self, tag: str, outcome: int) -> "Tally":
        """With one more match. If a kill has had its last move played again, it still counts once."""
        won, drawn, lost = (
            figure + (place == outcome) - (tag == self.latest and place == self.latest_outcome)
            for place, figure in enumerate(self.figures)
        )
        return Tally(won, drawn, lost, tag, outcome)


def _write_round(round_: Round) -> Document:
    return {"code": round_.puzzle.code, "moves": [*map(move_text, round_.moves)]}


def _read_round(document: object, setup: Setup) -> Round:
    puzzle = parse_code(field(document, "code", str))
    if puzzle.known != setup or puzzle.given:
        raise ValueError("Its match has a round on another board.")
    try:
        return Round(puzzle).replay(parse_move(str(text)) for text in field(document, "moves", list))
    except IllegalMove:
        raise ValueError("Its match has a move that can't be made.") from None


def _write_match(match: Match | None) -> Document | None:
    if not match:
        return None
    return {
        "rows": match.setup.rows,
        "cols": match.setup.cols,
        "balls": match.setup.ball_count,
        "first": match.players[0],
        "second": match.players[1],
        "hiding": puzzle_of(BLACK_BOX, match.hiding).code if match.hiding.balls else "",
        "done": [*map(_write_round, match.done)],
        "seeking": match.seeking and _write_round(match.seeking),
        "tag": match.tag,
    }


def _read_match(document: Document, name: str) -> Match | None:
    if (fields := document[name]) is None:
        return None
    setup = Setup(BLACK_BOX, *(field(fields, part, int) for part in ("rows", "cols", "balls")))
    code = field(fields, "hiding", str)
    hiding = Layout(setup.rows, setup.cols, parse_code(code).layout.balls if code else frozenset())
    done = tuple(_read_round(each, setup) for each in field(fields, "done", list))
    seeking = None if fields.get("seeking") is None else _read_round(fields["seeking"], setup)
    if len(done) + bool(seeking) > 2 or not all(each.is_over for each in done):
        raise ValueError("Its match has rounds out of turn.")
    players = field(fields, "first", str), field(fields, "second", str)
    return Match(setup, players, hiding, done, seeking, field({"tag": ""} | fields, "tag", str))


def _read_tally(document: Document) -> Tally:
    won, drawn, lost = (number(document, part) for part in ("won", "drawn", "lost"))
    latest = {"latest": "", "latest_outcome": 0} | document  # which came with version 10
    return Tally(won, drawn, lost, field(latest, "latest", str), number(latest, "latest_outcome", high=2))


def _read_tallies(document: Document, name: str) -> Mapping[str, Tally]:
    return {partner: _read_tally(each) for partner, each in field(document, name, dict).items()}


MATCH = Pref[Match | None]("match", None, _read_match, _write_match)
MATCH_PARTNER = Pref("match_partner", "")
TALLIES = Pref[Mapping[str, Tally]](
    "match_tallies", {}, _read_tallies, lambda tallies: {partner: each._asdict() for partner, each in tallies.items()}
)
MATCH_PREFS = (MATCH, MATCH_PARTNER, TALLIES)
