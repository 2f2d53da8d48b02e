"""Builds the site in dist/web, and can serve it on loopback to try."""

from __future__ import annotations

import argparse
import base64
import hashlib
import json
import os
import shutil
import sys
from collections.abc import Sequence
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from web_python import Files, Packed, pack
from web_runtime import NoNetwork, NoRuntime, from_distribution, from_folder

from game.newton.drawing.assets import Assets
from game.newton.drawing.glass import DARK, INK, PALETTES, PAPER
from game.newton.host.picture import DESK, draw_case
from game.newton.host.viewport import CASE
from game.newton.host.window import program_icon
from game.newton.ui.language import catalogue_of, known_languages
from game.program import ASSETS, LANGUAGES
from scenes.apps import PROGRAM_ICON
from web.words import WORDS

WEB, SITE = ROOT / "web", ROOT / "dist" / "web"

_SCRIPTS = ("back.js", "sharing.js", "reader.js", "page.js", "events.js", "loader.js")
_MODULES = ("saves.js", "tabs.js")
_NO_NETWORK = 3  # the status by which .ci/run tells that from a broken build


def _png(picture: pygame.Surface) -> bytes:
    pygame.image.save(picture, file := BytesIO(), "png")
    return file.getvalue()


def _cases(assets: Assets) -> pygame.Surface:
    """Awake, and asleep beside it."""
    both = pygame.Surface((2 * CASE.width, CASE.height))
    both.blit(draw_case(assets, is_asleep=False), CASE.topleft)
    both.blit(draw_case(assets, is_asleep=True), CASE.topright)
    return both


def _digest(files: Files) -> str:
    hashes = (name.encode() + hashlib.sha256(data).digest() for name, data in sorted(files.items()))
    return hashlib.sha256(b"".join(hashes)).hexdigest()[:12]


def _in_a_folder(kind: str, files: Files) -> tuple[str, Files]:
    """The folder is named after all that is in it, so that no cache can mix two versions."""
    folder = f"{kind}-{_digest(files)}"
    return folder, {f"{folder}/{name}": data for name, data in files.items()}


def _filled_in(name: str, **blanks: str) -> bytes:
    named = {"desk": DESK, "ink": INK, "paper": PAPER, "dark_ink": PALETTES[DARK][0], "dark_paper": PALETTES[DARK][1]}
    colours = {name: f"#{bytes(colour).hex()}" for name, colour in named.items()}
    return Template((WEB / name).read_text(encoding="utf-8")).substitute(colours | blanks).encode()


def _words() -> dict[str, dict[str, str]]:
    catalogues = {language: catalogue_of(LANGUAGES, language) for language in known_languages(LANGUAGES)}
    return {
        language: {name: catalogue.gettext(phrase.one) for name, phrase in WORDS.items()}
        for language, catalogue in catalogues.items()
    }


def _service_worker(files: Files, version: str) -> bytes:
    def integrity(data: bytes) -> str:
        return f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}"

    hashes = {path: integrity(data) if "/" in path else "" for path, data in files.items()}
    head = f'const VERSION = "{version}";\nconst FILES = {json.dumps(hashes, indent=2)};\n'
    return head.encode() + (WEB / "offline.js").read_bytes()


def site_of(packed: Packed) -> Files:
    pygame.font.init()
    assets = Assets(ASSETS)
    runtime, python = _in_a_folder("runtime", packed.runtime)
    fetched = {"game.tgz": packed.game, **{name: (WEB / name).read_bytes() for name in _MODULES}}
    app, ours = _in_a_folder("app", fetched | {"case.png": _png(_cases(assets))})
    sizes = {path: len(data) for path, data in (python | ours).items() if not path.endswith(".png")}
    about = json.dumps({"runtime": runtime, "app": app, "sizes": sizes, "words": _words()})
    scripts = "\n".join((WEB / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    page = partial(_filled_in, "index.html", app=app, site=about.replace("<", "\\u003c"), scripts=scripts)
    files = {
        "index.html": page(version=""),
        "manifest.webmanifest": _filled_in("manifest.webmanifest"),
        "THIRD-PARTY.txt": (WEB / "THIRD-PARTY.txt").read_bytes(),
        **{f"icon-{side}.png": _png(program_icon(assets, PROGRAM_ICON, side // 32)) for side in (192, 512)},
        **python,
        **ours,
    }
    version = _digest(files)
    return files | {"index.html": page(version=version), "offline.js": _service_worker(files, version)}


def write(files: Files, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def _serve(port: int) -> None:
    with ThreadingHTTPServer(("127.0.0.1", port), partial(SimpleHTTPRequestHandler, directory=SITE)) as server:
        print(f"Open http://127.0.0.1:{server.server_port}/ in a browser. Ctrl+C stops this.", flush=True)
        server.serve_forever()


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(prog="tasks.py web", description=__doc__)
    add = parser.add_argument
    add("--runtime", type=Path, metavar="DIR", help="take Pyodide and pygame-ce from this folder, as they are")
    add("--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve it (default port: 8000)")
    options = parser.parse_args(arguments)
    try:
        files = site_of(pack(from_folder(options.runtime.expanduser()) if options.runtime else from_distribution()))
        write(files, SITE)
        print(f"{SITE}: {sum(map(len, files.values())) / 2**20:.1f} MiB, before a server compresses it")
        if options.serve is not None:
            _serve(options.serve)
    except (NoRuntime, OSError, OverflowError) as error:
        print(f"tasks.py web: {error}", file=sys.stderr)
        return _NO_NETWORK if isinstance(error, NoNetwork) else 1
    except KeyboardInterrupt:
        pass
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
