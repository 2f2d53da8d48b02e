"""Reading the frozen samples as the Newton would."""

from game.saves.contents import Contents
from game.saves.document import unpack
from game.saves.games import decode_game
from game.saves.prefs import (
    KNOWN_PREFS,
)
from game.store.records import ROUND
from scenes.apps import CODECS
from tests.helpers.backups import SAMPLES


def sample(name):
    return (SAMPLES / f"{name}.json").read_bytes()


def contents_of(*files):
    contents = Contents(CODECS)
    for data in files:
        contents.take("playing/a.json", data)
    return contents


def prefs_in(*files):
    """Those that are not as they come, as their records are read; and what was wrong."""
    contents, known = contents_of(*files), {pref.name: pref for pref in KNOWN_PREFS}
    records = (record for record in contents.records if record[0].kind != ROUND)
    values = {known[key.name]: known[key.name].value_in(unpack(body)) for key, body in records}
    return values, [str(each.cause) for each in contents.left_out]


def rounds_in(data):
    return [decode_game(CODECS, "a", body) for key, body in contents_of(data).records if key.kind == ROUND]


def records_of(values):
    return (pref.encode(value).encode() for pref, value in values.items())


def body_of(data):
    return contents_of(data).records[0][1]


def game_in(data):
    return decode_game(CODECS, "a", body_of(data))
