"""Who plays on this Newton: a folder for each, with their name in it.

The first player's folder is the data folder itself, so nothing that an earlier release stored has to move.
"""

import os
from pathlib import PurePath
from typing import NamedTuple

from .document import field, pack, unpack
from .files import ROOT, Files
from .store import Rename

FIRST = "first"
_OWN_FILES = ("playing", "finished", "notes", "hidden.json", "hand.json")  # in the data folder, the first player's


class Member(NamedTuple):
    id: str
    name: str = ""  # until one is given
    is_removed: bool = False


def encode_member(member: Member) -> bytes:
    return pack("player", {"name": member.name, "removed": member.is_removed})


def decode_member(id_: str, data: bytes) -> Member:
    document = unpack("player", data)
    return Member(id_, field(document, "name", str)[:100], field(document, "removed", bool))


class Roster:
    def __init__(self, files: Files) -> None:
        self.files = files

    def home_of(self, id_: str) -> PurePath:
        return ROOT if id_ == FIRST else ROOT / "players" / id_

    def load(self) -> list[Member]:
        """A player whose name can't be read is still a player."""
        folders = [name for name in self.files.listing(ROOT / "players") if name != FIRST and name[0] != "."]
        members = [
            self._read(id_) for id_ in (FIRST, *(name for name in folders if self.files.listing(self.home_of(name))))
        ]
        return [member for member in members if not member.is_removed] or [Member(FIRST)]

    def _read(self, id_: str) -> Member:
        return self.files.read(self.home_of(id_) / "player.json", lambda data: decode_member(id_, data)) or Member(id_)

    @property
    def is_untouched(self) -> bool:
        return not {"prefs.json", *_OWN_FILES} & set(self.files.listing(ROOT))

    def new_id(self, earlier: list[Member]) -> str:
        """An id for a new player. Ids sort in the order of joining, and are never used again."""
        latest = max((int(member.id[:4]) for member in earlier if member.id[:4].isdecimal()), default=1)
        return f"{latest + 1:04}-{os.urandom(4).hex()}"

    def save(self, member: Member) -> None:
        self.files.write(self.home_of(member.id) / "player.json", encode_member(member))

    def set_aside(self, member: Member) -> bool:
        """Move a player's files to `removed/`. False if they could not be moved."""
        home, refuge = self.home_of(member.id), ROOT / "removed" / f"{member.id}-{os.urandom(2).hex()}"
        if not (self.files.claim() and self.files.flush()):
            return False
        if member.id != FIRST:
            return self.files.change_now(Rename(home, refuge))
        # Once that is written they are gone, however far the rest gets. The device still needs its preferences.
        self.save(member._replace(is_removed=True))
        self.files.write(refuge / "player.json", encode_member(member))
        if prefs := self.files.read(home / "prefs.json", bytes):
            self.files.write(refuge / "prefs.json", prefs)
        if self.files.flush():
            names = (name for name in self.files.listing(home) if name in _OWN_FILES)
            self.files.change_now(*(Rename(home / name, refuge / name) for name in names))
        return True
