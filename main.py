"""Reads the arguments, wires the parts together and runs the loop.

Imports are made late, where they are needed: most of the launch is spent importing.
"""

from __future__ import annotations

import gc
import os
import random
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if __name__ == "__main__":
    gc.disable()  # as main() does, but in time for these imports too

from game.player.names import BadName
from game.program import ASSETS, LANGUAGES, NAME, fail, show

if TYPE_CHECKING:
    import argparse

    from game.newton.device.device import Device
    from game.newton.host.script import ScriptStep
    from game.newton.ui.services import Clock, Services
    from game.player.household import Household
    from game.store.records import Store
    from scenes.shell import Shell


class Parts(NamedTuple):
    device: Device
    shell: Shell
    household: Household


class NoFlags:
    """The options of a host that has no command line, and so needn't load argparse."""

    game = code = player = language = scale = None
    sheets = bare = mute = fullscreen = False


def options_in(arguments: Sequence[str] | None) -> argparse.Namespace:
    from game.command_line import parse_arguments
    from scenes.apps import APPS, app_for

    return parse_arguments(arguments, [*APPS], lambda code: app_for(code).id)


def assemble(
    options: argparse.Namespace | NoFlags,
    store: Store,
    services: Services,
    rng: random.Random,
    window: Mapping[str, object] = {},
) -> Parts:
    """`window` has the preferences that a tab had for its own before it was reloaded."""
    from game.newton.device.device import Device
    from game.newton.device.state import NewtonState
    from game.newton.drawing.assets import Assets
    from game.player.household import Household
    from game.saves.prefs import FULLSCREEN, SHOW_CASE, SOUND, WINDOW_PREFS
    from game.store.saves import Saves
    from scenes.apps import CODECS
    from scenes.kit.text.languages import Languages, default_name
    from scenes.shell import Shell

    overrides = {pref: False for pref, is_off in ((SHOW_CASE, options.bare), (SOUND, options.mute)) if is_off}
    if options.fullscreen or options.scale:
        overrides[FULLSCREEN] = options.fullscreen
    newton = NewtonState(Assets(ASSETS, services.typesetter), services)
    household = Household(Saves(store, services.clock.seconds), CODECS, services.clock, default_name)
    languages = Languages(LANGUAGES, household.prefs, options.language, services.locales)
    for pref in (pref for pref in WINDOW_PREFS if pref.name in window):
        household.player.prefs.set(pref, window[pref.name])
    if options.player:
        try:
            household.sign_in(options.player)
        except BadName as error:
            fail(f"can't add that player: {error}")
    shell = Shell(newton, household, rng, overrides, languages)
    shell.start(options.game, options.code, options.sheets)
    return Parts(Device(newton, shell), shell, household)


def assemble_on_the_desktop(
    options: argparse.Namespace, folder: Path, clock: Clock, rng: random.Random, locales: Sequence[str] = ()
) -> Parts:
    from game.newton.host.desktop import Downloads, SystemClipboard
    from game.newton.host.system_type import set_in_system_type
    from game.newton.ui.services import Services
    from game.store.database import Database

    services = Services(clock, SystemClipboard(), Downloads(), locales, typesetter=set_in_system_type)
    return assemble(options, Database(folder), services, rng)


def take_screenshot(options: argparse.Namespace, steps: Sequence[ScriptStep]) -> None:
    import tempfile

    import pygame

    from game.newton.host.clock import FakeClock
    from game.newton.host.picture import photograph
    from game.newton.host.script import let_time_pass

    gc.enable()
    with tempfile.TemporaryDirectory() as scratch:
        clock, folder = FakeClock(), options.data_dir or Path(scratch)
        device, shell, household = assemble_on_the_desktop(options, folder, clock, random.Random(1993))
        device.finish_work()
        try:
            for seconds in _performance(device, steps):
                let_time_pass(device, clock, seconds)
                if not device.newton.is_on:
                    break
            device.tick()
            device.draw()
        finally:
            household.close()  # last, since Windows can't remove a folder with an open database
    try:
        with options.screenshot.open("wb") as file:
            pygame.image.save(photograph(device.newton.canvas, shell.settings, options.scale or 1), file, "png")
    except OSError as error:
        fail(f"can't write {options.screenshot}: {error.strerror}")


def print_page(options: argparse.Namespace) -> None:
    import tempfile

    from game.newton.host.clock import FakeClock
    from game.newton.host.desktop import system_locales
    from game.rules.puzzle import fit_for
    from game.saves.ray_prefs import USUAL_SETUPS
    from game.solver.puzzles.composing import compose_several
    from game.work import finish
    from scenes.kit.share.document import CantPrint
    from scenes.kit.sheets import HelpSheets
    from scenes.rays.print.pages import one_puzzle, worksheet

    gc.enable()
    path, rng = options.print, random.Random()
    if not os.access(path.parent, os.W_OK) or os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise
        fail(f"can't write {path}: it is a folder, or its folder is missing or read-only")  # before all the composing
    with tempfile.TemporaryDirectory() as scratch:
        device, _, household = assemble_on_the_desktop(options, Path(scratch), FakeClock(), rng, system_locales())
        household.close()
    assets, scene = device.newton.canvas.assets, device.newton.navigator.top
    try:
        if isinstance(scene, HelpSheets):
            document = scene.on_paper()
        elif options.code:
            document = finish(one_puzzle(assets, options.code.puzzle))
        else:
            setup = next(each for each in USUAL_SETUPS.values() if options.game in (None, each.rules.name))
            puzzles = finish(compose_several(fit_for(setup, options.grade), options.grade, options.count, rng))
            document = worksheet(assets, puzzles)
        path.write_text(document.html(), encoding="utf-8")
    except CantPrint as refusal:
        fail(str(refusal))
    except OSError as error:
        fail(f"can't write {path}: {error.strerror}")


def write_backup(options: argparse.Namespace) -> None:
    from game.newton.host.clock import SystemClock
    from game.player.household import Household
    from game.saves.backup import back_up
    from game.store.database import Database
    from game.store.saves import Saves
    from game.work import finish
    from scenes.apps import CODECS
    from scenes.kit.text.troubles import in_words, tell_troubles

    gc.enable()
    clock, folder = SystemClock(), options.data_dir or default_data_folder()
    if not os.path.isdir(folder):  # noqa: PTH112 - Path.is_dir can raise
        fail(f"there are no saves in {folder}")
    saves = Saves(Database(folder), clock.seconds)
    Household(saves, CODECS, clock, str)  # which takes in an older release's files. Nothing is committed
    try:
        options.back_up.write_bytes(finish(back_up(saves, clock.now())))
    except OSError as error:
        fail(f"can't back up {folder} as {options.back_up}: {in_words(error)}")
    finally:
        if saves.troubles:
            show(f"{NAME}: {tell_troubles(saves.troubles)}\n", sys.stderr)


def play(options: argparse.Namespace, steps: Sequence[ScriptStep]) -> None:
    from game.newton.host.clock import SystemClock
    from game.newton.host.desktop import system_locales
    from game.newton.host.loop import Loop
    from game.newton.host.speaker import Speaker
    from game.newton.host.window import Window
    from scenes.apps import PROGRAM_ICON

    folder = options.data_dir or default_data_folder()
    device, shell, household = assemble_on_the_desktop(
        options, folder, SystemClock(), random.Random(), system_locales()
    )
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: device.newton.power_off())
    gc.freeze()  # what is loaded stays, so collections needn't visit it
    gc.enable()
    try:
        window = Window(device.newton.canvas, shell.settings, options.scale, PROGRAM_ICON)
    except RuntimeError as error:  # pygame's own errors
        fail(f"can't open a window: {error}")
    try:
        Loop(device, window, Speaker(), _performance(device, steps)).run(shell.on_error)
    finally:
        if not household.close():
            show(f"{NAME}: the last moves could not be saved in {folder}\n", sys.stderr)


def _read_steps(path: Path) -> list[ScriptStep]:
    from game.newton.host.script import read_script

    try:
        return read_script(path)
    except ValueError as error:
        fail(str(error))


def _performance(device: Device, steps: Sequence[ScriptStep]) -> Iterator[float]:
    if steps:
        from game.newton.host.script import NotOnScreen, perform

        try:
            yield from perform(device, steps)
        except NotOnScreen as error:
            fail(str(error))


def default_data_folder() -> Path:
    import platformdirs

    return platformdirs.user_data_path(NAME, appauthor=False)


def _import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError:
        fail("pygame-ce is not installed. From a clone, start with: python3 build/tasks.py play")
    if not getattr(pygame, "IS_CE", False):
        fail("plain pygame has replaced pygame-ce here. Install the game with pipx, which keeps them apart.")


def main(arguments: Sequence[str] | None = None) -> int:
    gc.disable()  # importing makes no garbage, and looking for some would slow the launch
    _import_pygame()
    from game.newton.host.window import NoDisplay, NoGraphicsDriver, start_pygame

    options = options_in(arguments)
    if options.back_up:
        write_backup(options)
        return 0
    steps = _read_steps(options.replay) if options.replay else []
    try:
        start_pygame(headless=bool(options.screenshot or options.print))
    except NoDisplay:
        fail("there is no display to open a window on. --screenshot OUT.png works without one.")
    except NoGraphicsDriver:
        fail("Wayland needs an EGL graphics driver here. Install Mesa's, or use XWayland: SDL_VIDEODRIVER=x11")
    if options.print:
        print_page(options)
    else:
        (take_screenshot if options.screenshot else play)(options, steps)
    return 0


if __name__ == "__main__":
    sys.exit(main())
