"""The layouts that a player has seen something of, outside any finished game. Each goes by its Black Box code."""

from typing import NamedTuple

from .document import Document, field, pack, unpack


class Seen(NamedTuple):
    hidden: set[str]  # by the player, in the Sandbox
    helped: set[str]  # by Assist, or by a printed answer
    seconds: dict[str, float]  # on the clock of a round that was put back

    def has(self, code: str) -> bool:
        return code in self.helped or code in self.seconds


def encode_seen(seen: Seen) -> bytes:
    timed = [{"code": code, "seconds": seconds} for code, seconds in seen.seconds.items()]
    return pack("hidden", {"codes": sorted(seen.hidden), "helped": sorted(seen.helped), "timed": timed})


def decode_seen(data: bytes) -> Seen:
    document: Document = {"helped": [], "timed": []} | unpack("hidden", data)  # which came with version 2
    hidden, helped = ({*map(str, field(document, name, list))} for name in ("codes", "helped"))
    seconds = {field(each, "code", str): field(each, "seconds", float) for each in field(document, "timed", list)}
    if not all(0 <= each < 1e9 for each in seconds.values()):
        raise ValueError("Its seconds are out of range.")
    return Seen(hidden, helped, seconds)
