"""A game's record. One format serves while it is played and once it is finished."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from typing import Any, Generic, NamedTuple

from ..rules.codes.challenge import Challenge
from .codec import Codec, Finish, R
from .document import Document, TooNew, duration, field, moment, number, pack, unpack

Codecs = Mapping[str, Codec[Any]]  # by game, and one more for a match
_SINCE_9: Document = {"hints": [], "sender": "", "put_by": False, "pins": []}  # which a database's may lack


class Source(Enum):
    """Where a puzzle came from."""

    DEAL = "deal"  # a fair deal, or the L game's usual start
    UNPROVEN = "unproven"  # meant to be fair, but too big to prove so
    TWIN = "twin"  # meant to be fair, but every layout that was tried had a twin
    CHANCE = "chance"  # dealt with no look for a twin, as releases up to 1.5 could
    CODE = "code"
    DAILY = "daily"
    FRIEND = "friend"  # hidden in the Sandbox
    PUZZLE = "puzzle"  # one of the L game's
    AGAIN = "again"  # a missed puzzle that has come back; it sets no record
    PRACTICE = "practice"  # from a lesson, or a position that the player chose; it counts for nothing
    HELP = "help"  # no game, but the moment in a player's history when they took help with a puzzle


class Ending(NamedTuple):
    name: str  # of its record among the finished games
    date: datetime
    finish: Finish
    turns: int
    points: int
    par: int | None = None


@dataclass(frozen=True)
class SavedGame(Generic[R]):
    name: str  # of its record: among the rounds under way or, once it has ended, the finished games
    codec: Codec[R]
    round: R
    source: Source
    day: date | None = None  # of a daily puzzle
    seconds: float = 0.0
    assisted: bool = False
    hints: tuple[str, ...] = ()  # the lesson of each that was taken
    order: int = 0  # the highest of a player's rounds was played last
    ending: Ending | None = None
    challenge: Challenge | None = None
    step: str = ""  # of Teach Me, which a win completes
    sender: str = ""  # the name that came with the challenge
    is_put_by: bool = False  # while a newcomer learns to play
    pins: tuple[str, ...] = ()  # the ports whose test rays stay drawn

    @property
    def is_waiting(self) -> bool:
        """Whether it has been begun, and not ended. Hiding its balls, putting it by or taking a hint begins it."""
        is_begun = not self.round.is_blank or self.source is Source.FRIEND or self.is_put_by or self.hints
        return bool(is_begun and not self.ending)


class Result(NamedTuple):
    """A finished game without its moves, which makes it quick to read."""

    codec: Codec[Any]
    kind: Hashable
    puzzle: str
    source: Source
    day: date | None
    seconds: float
    assisted: bool
    hints: tuple[str, ...]
    ending: Ending


def encode_game(saved: SavedGame[Any]) -> str:
    fields = {
        "game": saved.codec.game,
        "source": saved.source.value,
        "day": saved.day and saved.day.isoformat(),
        "order": saved.order,
        "seconds": saved.seconds,
        "assisted": saved.assisted,
        "ending": saved.ending and _ending_document(saved.ending),
        "challenge": saved.challenge and saved.challenge._asdict(),
        "step": saved.step,
        "hints": saved.hints,
        "sender": saved.sender,
        "put_by": saved.is_put_by,
        "pins": saved.pins,
    }
    return pack("game", fields | saved.codec.encode(saved.round))


def _ending_document(ending: Ending) -> Document:
    fields = ending._asdict() | {"date": ending.date.isoformat(timespec="seconds"), "outcome": ending.finish.value}
    del fields["finish"]
    return fields


def decode_game(codecs: Codecs, name: str, body: str) -> SavedGame[Any]:
    document = _SINCE_9 | unpack(body)
    codec = _codec(codecs, document)
    round_, ending = codec.decode(document), _ending(document)
    if round_.is_over != bool(ending):
        raise ValueError("Its moves and its ending disagree.")
    return SavedGame(
        name,
        codec,
        round_,
        *_facts(document),
        number(document, "order"),
        ending,
        _challenge(document),
        field(document, "step", str),
        field(document, "sender", str),
        field(document, "put_by", bool),
        _words(document, "pins"),
    )


def decode_result(codecs: Codecs, body: str) -> Result:
    document = _SINCE_9 | unpack(body)
    codec, ending = _codec(codecs, document), _ending(document)
    if not ending:
        raise ValueError("It has no ending.")
    return Result(codec, codec.kind_in(document), field(document, codec.puzzle_field, str), *_facts(document), ending)


def result_of(saved: SavedGame[Any]) -> Result:
    return decode_result({saved.codec.game: saved.codec}, encode_game(saved))


def encode_clock(seconds: float) -> str:
    """A round's time is a record of its own, so that a tick never writes over a move."""
    return pack("clock", {"seconds": seconds})


def decode_clock(body: str) -> float:
    return duration(unpack(body))


def _codec(codecs: Codecs, document: Document) -> Codec[Any]:
    game = "match" if "match" in document else field(document, "game", str)
    if game not in codecs:
        raise TooNew
    return codecs[game]


def _facts(document: Document) -> tuple[Source, date | None, float, bool, tuple[str, ...]]:
    day = moment(document, "day").date() if document.get("day") else None
    return (
        Source(field(document, "source", str)),
        day,
        duration(document),
        field(document, "assisted", bool),
        _words(document, "hints"),
    )


def _words(document: Document, name: str) -> tuple[str, ...]:
    return (*map(str, field(document, name, list)),)


def _challenge(document: Document) -> Challenge | None:
    challenge = document.get("challenge")
    if challenge is None:
        return None
    turns, points, seconds = (number(challenge, name) for name in ("turns", "points", "seconds"))
    return Challenge(field(challenge, "won", bool), turns, points, seconds, field(challenge, "assisted", bool))


def _ending(document: Document) -> Ending | None:
    ending = document.get("ending")
    if ending is None:
        return None
    name, outcome = field(ending, "name", str), field(ending, "outcome", str)
    if not re.fullmatch(r"[0-9A-Za-z-]{1,60}", name):
        raise ValueError("Its ending is garbled.")
    par = None if ending.get("par") is None else number(ending, "par")
    return Ending(name, moment(ending, "date"), Finish(outcome), number(ending, "turns"), number(ending, "points"), par)
