"""The flags, and how a bad one is told. docs/command-line.md describes them."""

import argparse
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from . import __version__
from .player.names import BadName, tidy_name
from .program import LANGUAGES, NAME, fail, show
from .rules.codes.challenge import Invitation
from .rules.codes.findings import Finding, find_in
from .rules.grades import MOST_ON_A_WORKSHEET, Grade
from .rules.rays import RULE_SETS

_LARGEST_SCALE = 16
_GRADES = dict(zip(("easy", "medium", "hard", "expert"), Grade, strict=True))
_USUAL_COUNT = 4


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


def _grade(text: str) -> Grade:
    if (word := text.strip().lower()) not in _GRADES:
        raise argparse.ArgumentTypeError(f"must be easy, medium, hard or expert, not {text[:20]!r}")
    return _GRADES[word]


def _count(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 20 and 1 <= int(text) <= MOST_ON_A_WORKSHEET):
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 to {MOST_ON_A_WORKSHEET}, not {text[:20]!r}")
    return int(text)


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


def parse_arguments(
    arguments: Sequence[str] | None, app_ids: Sequence[str], app_for: Callable[[Finding], str]
) -> argparse.Namespace:
    """`app_for` names the app that opens a code."""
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
    add("--back-up", type=_path, metavar="OUT.zip", help="write a backup and exit; needs no display")
    add("--print", type=_path, metavar="OUT.html", help="write a page to print and exit; needs no display")
    add("--grade", type=_grade, metavar="GRADE", help="with --print, a worksheet: easy, medium, hard or expert")
    add("--count", type=_count, metavar="N", help=f"its puzzles, 1 to {MOST_ON_A_WORKSHEET} (default: {_USUAL_COUNT})")
    add("--version", action="version", version=f"{NAME} {__version__}")
    options = parser.parse_args(arguments)
    if options.code and options.game not in (None, game := app_for(options.code)):
        fail(f"that code is for {game}, but --game asks for {options.game}")
    for flag, path, endings in (
        ("--screenshot", options.screenshot, ".png"),
        ("--back-up", options.back_up, ".zip"),
        ("--print", options.print, ".html or .htm"),
    ):
        if path and path.suffix.lower() not in endings.split():
            fail(f"the name after {flag} must end in {endings}: {path}")
    if sum(map(bool, (options.print, options.back_up, options.screenshot or options.replay))) > 1:
        fail("--print and --back-up can't go with each other, --screenshot or --replay")
    _check_printing(options)
    return options


def _check_printing(options: argparse.Namespace) -> None:
    if not options.print:
        if options.grade or options.count:
            fail("--grade and --count go with --print OUT.html")
        return
    if sum(map(bool, (options.grade, options.code, options.sheets))) != 1 or (options.count and not options.grade):
        fail("--print needs just one of --grade with --count, --code and --sheets")
    if options.code and not isinstance(options.code, Invitation):
        fail(f"only puzzles of {' and '.join(rules.name for rules in RULE_SETS)} can be printed")
    if options.grade and options.game not in (None, *(rules.name for rules in RULE_SETS)):
        fail(f"worksheets are for {' and '.join(rules.name for rules in RULE_SETS)}, not {options.game}")
    options.count = options.count or _USUAL_COUNT
