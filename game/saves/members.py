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
from .store import Rename, Write

FIRST = "first"
PLAYERS_FILES = ("playing", "finished", "notes", "hidden.json", "hand.json")  # in the data folder, the first player's
_PLAYERS, _REMOVED = ROOT / "players", ROOT / "removed"
_REFUGE_TAG = re.compile(r"(-[0-9a-f]{4})+$")


class Member(NamedTuple):
    id: str
    name: str = ""  # until one is given
    is_removed: bool = False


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
        folders = [
            name for name in self.files.listing(_PLAYERS) if name[0] != "." and self.files.listing(_PLAYERS / name)
        ]
        first = self._read(FIRST, ROOT)
        # The file that says so may be damaged, so a removal is also known by what it left.
        was_removed = (
            first.is_removed if first else not self._files_of_first() and bool(self._refuges_of_first(folders))
        )
        first = (first or Member(FIRST))._replace(is_removed=False)
        if was_removed and folders:
            if self._files_of_first():  # the removal was cut short
                self._move_first(first)
        else:
            self._homes[FIRST] = ROOT
            if was_removed:  # somebody must play
                self.save(first)
        for name in sorted(folders, key=len):
            # A player who is brought back keeps their id, which others' games know them by.
            id_ = plain_id(name)
            self._homes[next(each for each in (id_, name, f"{name}-again") if each not in self._homes)] = (
                _PLAYERS / name
            )
        homes = sorted(self._homes.items(), key=lambda pair: pair[1])
        return [first if home == ROOT else self._read(id_, home) or Member(id_) for id_, home in homes]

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
        if (home := self.home_of(member.id)) == ROOT:
            return self._move_first(member)
        return self.files.change_now(Rename(home, _new_refuge(member)))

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
