"""Reads the arguments, wires the parts together and runs the loop.

Imports are made late, where they are needed: most of the launch is spent importing.
"""

from __future__ import annotations

import argparse
import gc
import os
import random
import signal
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from game import __version__
from game.player.names import BadName, tidy_name
from game.rules.challenge import Invitation
from game.rules.findings import Finding, find_in

if TYPE_CHECKING:
    from game.newton.device.device import Device
    from game.newton.host.script import Step
    from game.newton.ui.desktop import Clipboard, Clock
    from game.player.household import Household
    from scenes.shell import Shell

NAME = "newton-blackbox"
ASSETS = Path(__file__).resolve().parent / "assets"
LANGUAGES = ASSETS / "languages"
_LARGEST_SCALE = 16


def _show(text: str, stream: Any) -> None:
    """A windowed build on Windows has nowhere to print, so it opens a box instead."""
    if stream:
        stream.write(text)
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, NAME, 0)


def fail(message: str) -> NoReturn:
    _show(f"{NAME}: {' '.join(message.split())}\n", sys.stderr)
    raise SystemExit(2)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        fail(message[:300])

    def _print_message(self, message: str, file: Any = None) -> None:
        _show(message, file)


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
    from game.newton.ui.language import known_languages, language_of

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
    from game.newton.ui.language import known_languages

    about = "Black Box, Ricochet and the L game on a Newton MessagePad."
    parser = _Parser(prog=NAME, description=about, allow_abbrev=False)
    add = parser.add_argument
    add("--game", type=lambda text: text.strip().lower(), choices=app_ids, help="open this game")
    add("--player", type=_name, metavar="NAME", help="open as this player, who is added if need be")
    add("--sheets", action="store_true", help="open the help sheets")
    add("--code", type=_code, help="open one of our puzzle codes, a Tatham game ID or an L position")
    languages = ", ".join(known_languages(LANGUAGES))
    add("--language", type=_language, metavar="CODE", help=f"one of {languages} (default: the system's)")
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


class Parts(NamedTuple):
    device: Device
    shell: Shell
    household: Household


def assemble(
    options: argparse.Namespace,
    folder: Path,
    clock: Clock,
    clipboard: Clipboard,
    rng: random.Random,
    locales: Sequence[str] = (),
) -> Parts:
    from game.newton.device.device import Device
    from game.newton.device.newton import MessagePad
    from game.newton.drawing.assets import Assets
    from game.newton.ui import _
    from game.player.household import Household
    from game.saves.files import Files
    from game.saves.prefs import FULLSCREEN, SHOW_CASE, SOUND
    from game.saves.writer import Writer
    from scenes.apps import CODECS, PREFS
    from scenes.shell import Shell
    from scenes.words.languages import Languages

    overrides = {pref: False for pref, is_off in ((SHOW_CASE, options.bare), (SOUND, options.mute)) if is_off}
    if options.fullscreen or options.scale:
        overrides[FULLSCREEN] = options.fullscreen
    newton, files = MessagePad(Assets(ASSETS), clock, clipboard), Files(folder, Writer())
    household = Household(files, CODECS, PREFS, clock, lambda number: _("Player {number}").format(number=number))
    languages = Languages(LANGUAGES, household.prefs, options.language, locales)
    if options.player:
        try:
            household.sign_in(options.player)
        except BadName as error:
            fail(f"can't add that player: {error}")
    shell = Shell(newton, household, rng, overrides, languages)
    shell.start(options.game, options.code, options.sheets)
    return Parts(Device(newton, shell), shell, household)


def take_screenshot(options: argparse.Namespace, steps: Sequence[Step]) -> None:
    import tempfile

    import pygame

    from game.newton.host.clipboard import SystemClipboard
    from game.newton.host.clock import FakeClock
    from game.newton.host.picture import photograph
    from game.newton.host.script import finish_work, let_time_pass, perform

    gc.enable()
    with tempfile.TemporaryDirectory() as scratch:
        clock, folder = FakeClock(), options.data_dir or Path(scratch)
        device, shell, household = assemble(options, folder, clock, SystemClipboard(), random.Random(1993))
        finish_work(device)
        for seconds in perform(device, steps):
            let_time_pass(device, clock, seconds)
            if not device.newton.is_on:
                break
        household.close()
        device.tick()
        device.draw()
    try:
        with options.screenshot.open("wb") as file:
            pygame.image.save(photograph(device.newton.canvas, shell.settings, options.scale or 1), file, "png")
    except OSError as error:
        fail(f"can't write {options.screenshot}: {error.strerror}")


def play(options: argparse.Namespace, steps: Sequence[Step]) -> None:
    from game.newton.host.clipboard import SystemClipboard
    from game.newton.host.clock import SystemClock
    from game.newton.host.locales import system_locales
    from game.newton.host.loop import Loop
    from game.newton.host.speaker import Speaker
    from game.newton.host.window import Window
    from scenes.apps import APPS

    folder = options.data_dir or default_data_folder()
    device, shell, household = assemble(
        options, folder, SystemClock(), SystemClipboard(), random.Random(), system_locales()
    )
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: device.newton.power_off())
    gc.freeze()  # what is loaded stays, so collections needn't visit it
    gc.enable()
    try:
        window = Window(device.newton.canvas, shell.settings, options.scale, APPS[0].icon)
    except RuntimeError as error:  # pygame's own errors
        fail(f"can't open a window: {error}")
    try:
        Loop(device, window, Speaker(), _performance(device, steps)).run(shell.on_error)
    finally:
        if not household.close():
            _show(f"{NAME}: the last moves could not be saved in {folder}\n", sys.stderr)


def _read_steps(path: Path) -> list[Step]:
    from game.newton.host.script import read_script

    try:
        return read_script(path)
    except ValueError as error:
        fail(str(error))


def _performance(device: Device, steps: Sequence[Step]) -> Iterator[float]:
    if steps:
        from game.newton.host.script import perform

        yield from perform(device, steps)


def default_data_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path(NAME, appauthor=False)


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # importing makes no garbage, and looking for some would slow the launch
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        fail("pygame-ce is not installed. From a clone, start with: python3 build/tasks.py play")
    if not getattr(pygame, "IS_CE", False):
        fail("plain pygame has replaced pygame-ce here. Install the game with pipx, which keeps them apart.")

    from game.newton.host.window import NoDisplay, NoGraphicsDriver, start_pygame
    from scenes.apps import APPS

    options = parse_arguments(arguments, [app.id for app in APPS])
    steps = _read_steps(options.replay) if options.replay else []
    try:
        start_pygame(headless=bool(options.screenshot))
    except NoDisplay:
        fail("there is no display to open a window on. --screenshot OUT.png works without one.")
    except NoGraphicsDriver:
        fail("Wayland needs an EGL graphics driver here. Install Mesa's, or use XWayland: SDL_VIDEODRIVER=x11")
    (take_screenshot if options.screenshot else play)(options, steps)
    return 0


if __name__ == "__main__":
    sys.exit(main())
