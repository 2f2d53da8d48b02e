"""Pyodide and its pygame-ce: from Pyodide's own distribution at a pinned version, or from a folder."""

from __future__ import annotations

import hashlib
from http import HTTPStatus
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

VERSION = "0.29.5"
DISTRIBUTION = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
CACHE = Path(__file__).resolve().parent.parent / ".work" / f"pyodide-{VERSION}"
# SHA-256. The wheel's is the one in Pyodide's lock file.
HASHES = {
    "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
    "pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl": (
        "1348d8ae83ccedf47836dff3a96666262f8679df81d5d3383f353f2b6d0b172c"
    ),
}
_CORE = [name for name in HASHES if not name.endswith(".whl")]
_WHEEL = "pygame_ce-*wasm32.whl"
_PATIENCE_SECONDS = 20


class NoRuntime(Exception):
    """Says in a line what is missing, and how to get it."""


class NoNetwork(NoRuntime):
    """The distribution is out of reach, which is no fault of the project's."""


def from_folder(folder: Path) -> list[Path]:
    """The files as they are, with the wheel last."""
    wheels = sorted(folder.glob(_WHEEL))
    missing = [name for name in _CORE if not (folder / name).is_file()] + ([] if wheels else [_WHEEL])
    if missing:
        raise NoRuntime(f"{folder} lacks {', '.join(missing)}. Get them from {DISTRIBUTION}, or leave out --runtime.")
    if len(wheels) > 1:
        raise NoRuntime(f"{folder} holds {len(wheels)} wheels of pygame-ce. Leave only one.")
    return [*(folder / name for name in _CORE), *wheels]


def _is_sound(name: str, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == HASHES[name]


def from_distribution() -> list[Path]:
    """The files, with the wheel last. Each is fetched only if the cache lacks a sound copy."""
    for name in HASHES:
        if (CACHE / name).is_file() and _is_sound(name, (CACHE / name).read_bytes()):
            continue
        way_out = f"Try again with a network, or pass --runtime a folder of Pyodide {VERSION} and its pygame-ce wheel."
        try:
            with urlopen(DISTRIBUTION + name, timeout=_PATIENCE_SECONDS) as response:
                data = response.read()
        except (OSError, HTTPException) as error:
            kind = NoRuntime if getattr(error, "code", 0) == HTTPStatus.NOT_FOUND else NoNetwork
            raise kind(f"Can't fetch {DISTRIBUTION}{name}: {getattr(error, 'reason', error)}. {way_out}") from None
        if not _is_sound(name, data):
            raise NoRuntime(f"{DISTRIBUTION}{name} has the wrong hash. {way_out}")
        CACHE.mkdir(parents=True, exist_ok=True)
        (CACHE / name).write_bytes(data)
    return [CACHE / name for name in HASHES]
