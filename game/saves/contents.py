"""The records in a set of files: a backup of any release, or an older one's data folder."""

import json
import re
from zlib import crc32

from ..store.records import BIN, CLOCK, GAME, NOTE, ROUND, Key, LeftOut
from . import l_game, matches, ray_prefs  # noqa: F401 - they declare preferences
from .document import Document, unpack
from .games import Codecs, decode_clock, decode_game, decode_result
from .members import FIRST, Member, decode_member
from .notes import decode_note
from .prefs import DEVICE_PREFS, KNOWN_PREFS
from .upgrades import place_in, plain_id, rounds_aside, upgraded

# Before version 2 of backups, the first player's files and the device's preferences lay at the top.
_PATH = re.compile(r"(?:(players|removed)/([\w-]{1,60})[^/]*/)?((?:[^/]+/){0,2})([^/]+)\.json", re.ASCII)
_NAME = re.compile(r"[0-9]{8}[0-9-]{0,200}-[0-9a-f]{8}(?:~[0-9a-f]{8})?")  # within whatever a sync tool has made of it
LARGEST_FILE = 8 << 20


def is_a_save(path: str) -> bool:
    """Not what an older release set aside, nor the ._ file that macOS puts beside each one."""
    return path.endswith(".json") and path.isprintable() and not re.search(r"^(damaged|copies)/|(^|/)\.", path)


class Contents:
    def __init__(self, codecs: Codecs) -> None:
        self._codecs = codecs
        self.members: dict[str, Member] = {}
        self.records: list[tuple[Key, str]] = []  # a sync tool's copies share a key
        self.left_out: list[LeftOut] = []
        self._has_first_gone = False

    def take(self, path: str, data: bytes) -> bool:
        """False if any of the file is left out. Give the paths in order: `player.json` speaks for `prefs.json`."""
        count = len(self.left_out)
        try:
            if not (parts := _PATH.fullmatch(path)) or len(data) > LARGEST_FILE:
                raise ValueError("It is too large, or lies too deep.")
            top, home, folders, stem = parts.groups("")
            owner = plain_id(home) or FIRST
            self._take(path, upgraded(unpack(data), owner), owner, top, folders, stem)
        except ValueError as error:
            self.left_out.append(LeftOut(path, error))
        return count == len(self.left_out)

    def _take(self, path: str, document: Document, owner: str, top: str, folders: str, stem: str) -> None:
        body = json.dumps(document)
        name = next(iter(_NAME.findall(stem)), f"19930802-000000-000000-{crc32(body.encode()):08x}")

        def take(kind: str, name: str = name) -> None:
            self.records.append((Key(owner, kind, name), body))

        match document["format"]:
            case "player":
                member = decode_member(owner, body)
                if member.is_removed and not top:  # their files have moved, but for a stale copy of their preferences
                    self._has_first_gone = True
                    return
                self.members[owner] = member._replace(is_removed=member.is_removed or top == "removed")
            case "game" if document.get("ending"):  # even if it was still in hand
                take(GAME, decode_result(self._codecs, body).ending.name)
            case "game":
                decode_game(self._codecs, name, body)
                take(ROUND)
            case "note":
                decode_note(body)
                take(BIN if folders.endswith("bin/") else NOTE)
            case "clock":
                decode_clock(body)
                take(CLOCK)
            case _:
                for pref in (pref for pref in KNOWN_PREFS if pref.name in document):
                    try:
                        is_stale = top if pref in DEVICE_PREFS else self._has_first_gone and not top
                        if (value := pref.value_in(document)) != pref.default and not is_stale:
                            self.records.append((pref.key_for(owner), pref.encode(value)))
                    except ValueError as error:
                        self.left_out.append(LeftOut(path, error))
                for round_ in rounds_aside(document) if top or not self._has_first_gone else ():
                    self.take(path, json.dumps(round_).encode())
        if top or not (self._has_first_gone or folders == "prefs/"):  # so they are here, even if their name is lost
            self.members.setdefault(owner, Member(place_in(owner), owner, "", top == "removed"))
