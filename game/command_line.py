"""The flags, and how a bad one is told. docs/command-line.md describes them."""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from . import __version__
from .player.names import BadName, tidy_name
from .program import LANGUAGES, NAME, fail, show
from .rules.challenge import Invitation
from .rules.findings import Finding, find_in

_LARGEST_SCALE = 16


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        fail(message[:300])

    def _print_message(self, message: str, file: Any = None) -> None:
        show(message, file)


def _scale(text: str) -> float:
    try:
        scale = float(text)
    except ValueError:
        scale = 0
    if not 1 <= scale <= _LARGEST_SCALE:
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {_LARGEST_SCALE}, not {text[:20]!r}")
    return round(scale * 16) / 16


def _code(text: str) -> Finding:
    try:
        return find_in(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _language(text: str) -> str:
    from .newton.ui.language import known_languages, language_of  # which loads pygame

    if (language := language_of(text)) not in (known := known_languages(LANGUAGES)):
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not one of {', '.join(known)}")
    return language


def _name(text: str) -> str:
    try:
        return tidy_name(text)
    except BadName as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _path(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111 - Path.expanduser can raise


def parse_arguments(arguments: Sequence[str] | None, app_ids: Sequence[str]) -> argparse.Namespace:
    about = "Black Box, Ricochet and the L game on a Newton MessagePad."
    layout = partial(argparse.HelpFormatter, width=100)  # asking the terminal would slow every launch
    parser = _Parser(prog=NAME, description=about, allow_abbrev=False, formatter_class=layout)
    add = parser.add_argument
    add("--game", type=lambda text: text.strip().lower(), choices=app_ids, help="open this game")
    add("--player", type=_name, metavar="NAME", help="open as this player, who is added if need be")
    add("--sheets", action="store_true", help="open the help sheets")
    add("--code", type=_code, help="open one of our puzzle codes, a Tatham game ID or an L position")
    add("--language", type=_language, metavar="CODE", help="such as en, de, fr or es (default: the system's)")
    add("--scale", type=_scale, metavar="N", help="the size (default: the largest that fits the desktop)")
    add("--fullscreen", action="store_true", help="fill the desktop")
    add("--bare", action="store_true", help="leave out the case")
    add("--data-dir", type=_path, metavar="DIR", help="where saves go (default: the platform's folder)")
    add("--mute", action="store_true", help="no sound")
    add("--replay", type=_path, metavar="FILE", help="play a pen script")
    add("--screenshot", type=_path, metavar="OUT.png", help="write the last frame and exit; needs no display")
    add("--version", action="version", version=f"{NAME} {__version__}")
    options = parser.parse_args(arguments)
    game = options.code.puzzle.setup.rules.name if isinstance(options.code, Invitation) else "lgame"
    if options.code and options.game not in (None, game):
        fail(f"that code is for {game}, but --game asks for {options.game}")
    if options.screenshot and options.screenshot.suffix.lower() != ".png":
        fail(f"--screenshot writes a PNG, so the name must end in .png: {options.screenshot}")
    return options
