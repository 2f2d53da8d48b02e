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
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Any, cast
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
from web_python import Files, Packed, pack
from web_runtime import NoNetwork, NoRuntime, from_distribution, from_folder

from game.newton.drawing.assets import Assets
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.glass import DARK, GLASS, INK, PALETTES, PAPER
from game.newton.host.picture import DESK, draw_case
from game.newton.host.viewport import CASE
from game.newton.host.window import program_icon
from game.newton.ui.language import catalogue_of, known_languages
from game.program import ASSETS, LANGUAGES
from scenes.apps import PROGRAM_ICON
from scenes.rays.board.live import LiveBoard
from scenes.rays.board.styles import BLACK_BOX_STYLE
from scenes.rays.home import SAMPLE
from web.words import WORDS

WEB, SITE = ROOT / "web", ROOT / "dist" / "web"

_SCRIPTS = ("back.js", "sharing.js", "reader.js", "presses.js", "page.js", "events.js", "loader.js")
_MODULES = ("saves.js", "tabs.js")
_RAYS = pygame.Rect(0, 0, 231, 138)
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


def _rays(assets: Assets) -> pygame.Surface:
    """The home's picture, which has each of the three markers."""
    canvas = Canvas(assets)
    canvas.fill(GLASS, PAPER)
    LiveBoard.from_sheet(cast(Any, None), BLACK_BOX_STYLE, _RAYS, SAMPLE).sketch(canvas)
    return canvas.surface.subsurface(_RAYS)


def _as_a_mask(picture: pygame.Surface) -> str:
    """In the page itself, so that it is there at once, and in any colours."""
    ink = pygame.mask.from_threshold(picture, INK, (1, 1, 1)).to_surface(unsetcolor=(0, 0, 0, 0))
    return f"data:image/png;base64,{base64.b64encode(_png(ink)).decode()}"


def _for_chats(picture: pygame.Surface) -> pygame.Surface:
    card, large = pygame.Surface((1200, 630)), pygame.transform.scale_by(picture, 4)
    card.fill(PAPER)
    card.blit(large, large.get_rect(center=card.get_rect().center))
    return card


def _address(text: str) -> str:
    parts = urlsplit(text.strip())
    if parts.scheme not in ("http", "https") or not parts.netloc:
        raise argparse.ArgumentTypeError(f"{text!r} must begin with https:// and a host")
    return f"{parts.scheme}://{parts.netloc}{parts.path.removesuffix('index.html').rstrip('/')}/"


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


def site_of(packed: Packed, address: str = "") -> Files:
    """A chat shows a link's picture only if it is told the whole `address`."""
    pygame.font.init()
    assets = Assets(ASSETS)
    runtime, python = _in_a_folder("runtime", packed.runtime)
    fetched = {"game.tgz": packed.game, **{name: (WEB / name).read_bytes() for name in _MODULES}}
    app, ours = _in_a_folder("app", fetched | {"case.png": _png(_cases(assets))})
    sizes = {path: len(data) for path, data in (python | ours).items() if not path.endswith(".png")}
    about = json.dumps({"runtime": runtime, "app": app, "sizes": sizes, "words": _words()})
    scripts = "\n".join((WEB / name).read_text(encoding="utf-8") for name in _SCRIPTS)
    page = partial(_filled_in, "index.html", app=app, site=about.replace("<", "\\u003c"), scripts=scripts)
    rays = _rays(assets)
    tags = f'<meta property="og:image" content="{escape(address)}picture.png">\n'
    tags += '<meta name="twitter:card" content="summary_large_image">'
    page = partial(page, rays=_as_a_mask(rays), picture_for_chats=tags if address else "")
    files = {
        "index.html": page(version=""),
        "manifest.webmanifest": _filled_in("manifest.webmanifest"),
        "THIRD-PARTY.txt": (WEB / "THIRD-PARTY.txt").read_bytes(),
        **{f"icon-{side}.png": _png(program_icon(assets, PROGRAM_ICON, side // 32)) for side in (192, 512)},
        **python,
        **ours,
    }
    version = _digest(files)
    picture = {"picture.png": _png(_for_chats(rays))} if address else {}  # which no offline copy needs
    return files | picture | {"index.html": page(version=version), "offline.js": _service_worker(files, version)}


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
    add("--address", type=_address, metavar="URL", help="where it will be published, so that a link has a picture")
    add("--serve", type=int, nargs="?", const=8000, metavar="PORT", help="then serve it (default port: 8000)")
    options = parser.parse_args(arguments)
    try:
        runtime = from_folder(options.runtime.expanduser()) if options.runtime else from_distribution()
        files = site_of(pack(runtime), options.address or "")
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
