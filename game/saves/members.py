"""Who plays on this Newton."""

import os
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from ..store.records import NEWTON, PLAYER, Key
from ..store.saves import Saves
from .document import field, number, pack, unpack

FIRST = "first"  # the id of a new Newton's player, on which two windows can agree


class Member(NamedTuple):
    place: int  # in the list, for good
    id: str
    name: str = ""  # until one is given
    is_removed: bool = False

    @property
    def record(self) -> tuple[Key, str]:
        fields = {"name": self.name, "place": self.place, "removed": self.is_removed}
        return Key(NEWTON, PLAYER, self.id), pack("player", fields)


def new_member(earlier: Iterable[Member], name: str = "", is_removed: bool = False) -> Member:
    place = max(earlier).place + 1
    return Member(place, f"{place:04}-{os.urandom(4).hex()}", name, is_removed)


def decode_member(id_: str, body: str) -> Member:
    document = unpack(body)
    name = " ".join(field(document, "name", str)[:100].split())
    return Member(number(document, "place"), id_, name, field(document, "removed", bool))


def everyone_in(saves: Saves) -> list[Member]:
    """The removed ones too, in order."""
    keys = (Key(NEWTON, PLAYER, id_) for id_ in saves.names(NEWTON, PLAYER))
    return sorted(filter(None, (saves.decoded(key, partial(decode_member, key.name)) for key in keys)))
