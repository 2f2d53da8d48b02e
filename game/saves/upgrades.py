"""Every older version of each format. Nothing else knows of them."""

import re
from collections.abc import Iterator

from ..rules.codes.parsing import parse_code
from ..rules.marks import Slate
from ..rules.moves import Erase, Mark, MoveBall, ToggleBall
from ..rules.round import Round
from .document import VERSIONS, Document, field, number
from .ray_games import move_text, moves_in

# Each with the lesson that has taken over its matter.
_LESSONS = {"turns": "simplest-way", "hits": "serves-both", "straight": "spoil-nothing", "reflections": "traps"}
_MOST_MATCHES = 10_000  # of one outcome, against one partner
_PRACTICE: Document = {"format": "game", "version": 9, "game": "blackbox", "source": "practice", "step": ""}
_PRACTICE |= {"order": 0, "seconds": 0, "assisted": False}


def plain_id(id_: str) -> str:
    """A player's id, without the tags that their folder was given each time that they were removed."""
    return re.sub(r"(-[0-9a-f]{4})+$", "", id_)


def place_in(id_: str) -> int:
    return int(id_[:4]) if id_[:4].isdecimal() else 1


def upgraded(old: Document, owner: str) -> Document:
    """A document in its format's present version. It may yet lack something, as a damaged one would."""
    new = old | {"version": VERSIONS[old["format"]]}
    match old["format"], old["version"]:
        case "game", version if version < 8:
            later = {"partner": ""} if "start" in old else {"fewest": 0, "grade": 0}
            new = {"step": "", "challenge": None} | later | new
            if version < 3 and "code" in old:
                new["moves"] = [*_wiping_notes(old)]
        case "player", 1:
            new["place"] = place_in(owner)
        case "prefs", version if version < 12:
            new |= _upgraded_prefs(old)
    return new


def rounds_aside(document: Document) -> Iterator[Document]:
    """A match or a guided game, which was kept among the preferences and then `aside`, as the round that it now is."""
    if match := document.get("match"):
        yield _PRACTICE | {"match": match}
    if moves := document.get("first_game"):
        yield _PRACTICE | {"step": "tutorial", "code": "QNC0XWN040", "from_memory": False, "moves": moves}


def _wiping_notes(game: Document) -> Iterator[str]:
    """The moves with each wipe spelt out: a ball wiped the note under it."""
    slate = Slate(Round(parse_code(field(game, "code", str))).marks)
    for move in moves_in(game):
        match move:
            case ToggleBall(cell) | MoveBall(_, cell) if cell in slate.notes:
                slate.apply(wipe := Erase((cell,)))
                yield move_text(wipe)
        if isinstance(move, Mark):
            slate.apply(move)
        yield move_text(move)


def _upgraded_prefs(prefs: Document) -> Iterator[tuple[str, object]]:
    for name, value in prefs.items():
        match name, value:
            case "colours", "classic" if prefs["version"] < 11:  # the default then, and written though not chosen
                yield name, "system"
            case "still", False if prefs["version"] < 11:
                yield name, None
            case "learned", list():
                keys = (str(key).partition("/") for key in value)
                yield name, [_LESSONS.get(lesson, lesson) + slash + part for lesson, slash, part in keys]
            case "l_study", dict():
                yield name, {"moves": [], "ply": 0} | value
            case "sent", dict():
                yield name, [{"code": code, "name": sender} for code, sender in value.items()]
            case "match_tallies", dict():
                matches = [
                    {"partner": partner, "outcome": outcome, "tag": str(count)}
                    for partner, tally in value.items()
                    for outcome, word in enumerate(("won", "drawn", "lost"))
                    for count in range(number(tally, word, high=_MOST_MATCHES))
                ]
                yield name, matches
