"""Who plays on this Newton: a folder for each, with their name in it.

The first player's folder is the data folder itself, so nothing that an earlier release stored has to move.
"""

import os
import re
from collections.abc import Sequence
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from .document import field, pack, unpack
from .files import ROOT, Files, Mishap, Trouble
from .store import Remove, Rename, Write

FIRST = "first"
PLAYERS_FILES = ("playing", "finished", "notes", "hidden.json", "hand.json")  # in the data folder, the first player's
_PLAYERS, _REMOVED = ROOT / "players", ROOT / "removed"
_REFUGE_TAG = re.compile(r"(-[0-9a-f]{4})+$")


class Member(NamedTuple):
    id: str
    name: str = ""  # until one is given
    is_removed: bool = False


_GONE = Member(FIRST, is_removed=True)


class Removed(NamedTuple):
    folder: str  # in `removed/`
    name: str

    @property
    def was_first(self) -> bool:
        return plain_id(self.folder) == FIRST


def plain_id(id_: str) -> str:
    """An id without the tag that its folder is given in `removed/`."""
    return _REFUGE_TAG.sub("", id_)


def encode_member(member: Member) -> bytes:
    return pack("player", {"name": member.name, "removed": member.is_removed})


def decode_member(id_: str, data: bytes) -> Member:
    document = unpack("player", data)
    return Member(id_, " ".join(field(document, "name", str)[:100].split()), field(document, "removed", bool))


class Roster:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._homes: dict[str, PurePath] = {}  # by id

    def home_of(self, id_: str) -> PurePath:
        return self._homes.get(id_, _PLAYERS / id_)

    def load(self) -> list[Member]:
        """Everyone who has a folder, even if their name can't be read."""
        folders = self._folders_in(_PLAYERS)
        first = self._load_first(folders)
        if not first.is_removed:
            self._homes[FIRST] = ROOT
        elif self._files_of_first():  # the removal was cut short
            self._move_first(first._replace(is_removed=False))
        for name in sorted(folders, key=len):
            self._house(name)
        homes = sorted(self._homes.items(), key=lambda pair: pair[1])
        members = [first if home == ROOT else self._read(id_, home) or Member(id_) for id_, home in homes]
        return members or [Member(self.new_id([]))]  # somebody must play, who leaves no trace until they do

    def _load_first(self, others: Sequence[str]) -> Member:
        had_a_file = "player.json" in self.files.listing(ROOT)
        if first := self._read(FIRST, ROOT):
            return first
        # The file that would say so may be damaged, so a removal is also known by what it left.
        if not others or self._files_of_first() or not (had_a_file or self._refuges_of_first(others)):
            return Member(FIRST)
        self.files.write(ROOT / "player.json", encode_member(_GONE))
        return _GONE

    def _house(self, folder: str) -> str:
        """Take in a folder of `players/`. One who is brought back keeps their id, which others' games know them by."""
        id_ = next(each for each in (plain_id(folder), folder, f"{folder}-again") if each not in self._homes)
        self._homes[id_] = _PLAYERS / folder
        return id_

    def load_removed(self) -> list[Removed]:
        folders = self._folders_in(_REMOVED)
        return [Removed(name, (self._read(name, _REMOVED / name) or Member(name)).name) for name in folders]

    def _folders_in(self, place: PurePath) -> list[str]:
        return [name for name in self.files.listing(place) if name[0] != "." and self.files.listing(place / name)]

    def bring_back(self, removed: Removed) -> Member | None:
        """None if their files could not be moved."""
        if not self.files.change_now(Rename(_REMOVED / removed.folder, _PLAYERS / removed.folder)):
            return None
        return Member(self._house(removed.folder), removed.name)

    def erase(self, removed: Removed) -> bool:
        if removed.was_first and not self.has_first_at_home:
            self.files.write(ROOT / "player.json", encode_member(_GONE))
        return self.files.change_now(Remove(_REMOVED / removed.folder))

    @property
    def has_first_at_home(self) -> bool:
        return ROOT in self._homes.values()

    def _read(self, id_: str, home: PurePath) -> Member | None:
        return self.files.read(home / "player.json", partial(decode_member, id_))

    def _files_of_first(self) -> list[str]:
        return [name for name in self.files.listing(ROOT) if name in PLAYERS_FILES]

    def _refuges_of_first(self, brought_back: Sequence[str] = ()) -> list[str]:
        return [name for name in (*self.files.listing(_REMOVED), *brought_back) if name.startswith(f"{FIRST}-")]

    @property
    def is_untouched(self) -> bool:
        return not {"prefs.json", *PLAYERS_FILES} & set(self.files.listing(ROOT))

    def new_id(self, earlier: list[Member]) -> str:
        """An id for a new player. Ids sort in the order of joining, and are never used again."""
        latest = max((int(member.id[:4]) for member in earlier if member.id[:4].isdecimal()), default=1)
        return f"{latest + 1:04}-{os.urandom(4).hex()}"

    def save(self, member: Member) -> None:
        self.files.write(self.home_of(member.id) / "player.json", encode_member(member))

    def set_aside(self, member: Member) -> bool:
        """Move a player's files to `removed/`. False if they could not be moved."""
        if not self.files.flush():
            return False
        home = self.home_of(member.id)
        is_gone = self._move_first(member) if home == ROOT else self.files.change_now(Rename(home, _new_refuge(member)))
        if is_gone:
            self._homes.pop(member.id, None)
        return is_gone

    def _move_first(self, member: Member) -> bool:
        """Move the first player's files one by one. Once they are marked as gone, the next launch finishes it."""
        names, refuges = self._files_of_first(), (_REMOVED / name for name in self._refuges_of_first())
        refuge = next((each for each in refuges if not {*names} & {*self.files.listing(each)}), _new_refuge(member))
        prefs = self.files.read(ROOT / "prefs.json", bytes)  # the device still needs them
        is_gone = self.files.change_now(
            *([Write(refuge / "prefs.json", prefs)] if prefs else []),
            Write(refuge / "player.json", encode_member(member)),
            Write(ROOT / "player.json", encode_member(member._replace(is_removed=True))),
        )
        if is_gone and not self.files.change_now(*(Rename(ROOT / name, refuge / name) for name in names)):
            self.files.tell(Trouble(Mishap.HALF_MOVED))
        return is_gone


def _new_refuge(member: Member) -> PurePath:
    return _REMOVED / f"{member.id}-{os.urandom(2).hex()}"
