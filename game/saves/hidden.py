"""The file of layouts that were hidden in the Sandbox, and so are known on this Newton."""

from collections.abc import Set

from .document import field, pack, unpack


def encode_hidden(codes: Set[str]) -> bytes:
    return pack("hidden", {"codes": sorted(codes)})


def decode_hidden(data: bytes) -> set[str]:
    return {str(code) for code in field(unpack("hidden", data), "codes", list)}
