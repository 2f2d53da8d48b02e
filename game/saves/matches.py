"""A match for two, and the tallies. It sets no record."""

from dataclasses import replace
from typing import Any, NamedTuple

from ..rules.codes.parsing import parse_code
from ..rules.match import Match
from ..rules.puzzle import Setup, puzzle_of
from ..rules.rays import BLACK_BOX
from ..rules.round import Round
from .codec import Codec
from .document import Document, field, number
from .prefs import Pref
from .ray_games import RAY_CODECS, move_text, moves_in


class Tally(NamedTuple):
    """A match in which this player hid first."""

    partner: str
    outcome: int  # 0 for a win, 1 for a draw and 2 for a loss
    tag: str  # its two codes, so that it counts once wherever it is finished


def _write_round(round_: Round) -> Document:
    return {"code": round_.puzzle.code, "moves": [*map(move_text, round_.moves)]}


def _read_round(document: object, setup: Setup) -> Round:
    puzzle = parse_code(field(document, "code", str))
    if puzzle.known != setup or puzzle.given:
        raise ValueError("Its match has a round on another board.")
    return Round(puzzle).replay(moves_in(document))


def _encode_match(match: Match) -> Document:
    fields = {
        "rows": match.setup.rows,
        "cols": match.setup.cols,
        "balls": match.setup.ball_count,
        "first": match.players[0],
        "second": match.players[1],
        "hiding": puzzle_of(BLACK_BOX, match.hiding).code if match.hiding.balls else "",
        "done": [*map(_write_round, match.done)],
        "seeking": match.seeking and _write_round(match.seeking),
    }
    return {"match": fields}


def _decode_match(document: Document) -> Match:
    fields = document["match"]
    setup = Setup(BLACK_BOX, *(field(fields, part, int) for part in ("rows", "cols", "balls")))
    code = field(fields, "hiding", str)
    hiding = setup.layout(parse_code(code).layout.balls if code else ())
    done = tuple(_read_round(each, setup) for each in field(fields, "done", list))
    seeking = None if fields.get("seeking") is None else _read_round(fields["seeking"], setup)
    if len(done) + bool(seeking) > 2 or not all(each.is_over for each in done):
        raise ValueError("Its match has rounds out of turn.")
    players = field(fields, "first", str), field(fields, "second", str)
    return Match(setup, players, hiding, done, seeking)


def _read_tallies(document: Document, name: str) -> frozenset[Tally]:
    return frozenset(
        Tally(field(each, "partner", str), number(each, "outcome", high=2), field(each, "tag", str))
        for each in field(document, name, list)
    )


_BLACK_BOX: Codec[Any] = RAY_CODECS[BLACK_BOX]  # a match never ends as a game does, so it needs nothing for results
MATCH_CODEC: Codec[Match] = replace(_BLACK_BOX, encode=_encode_match, decode=_decode_match, secret_of=lambda match: "")
MATCH_PARTNER = Pref("match_partner", "")
TALLIES = Pref("match_tallies", frozenset[Tally](), _read_tallies, lambda all_: [*map(Tally._asdict, sorted(all_))])
