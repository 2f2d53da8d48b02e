"""Wires the parts together for a web page, as `main.py` does for a desktop."""

import gc
import json
import os
import random
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module

gc.disable()  # importing makes no garbage, and looking for some would slow the start
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "#canvas"  # or SDL takes the whole page's keys

import pygame

from game.newton.host.browser.page import Page, PageClipboard, PageShareSheet, PageTray, set_in_browser_type
from game.newton.host.browser.tab import Tab
from game.newton.host.clock import SystemClock
from game.newton.ui.services import Clock, Services
from game.program import ASSETS
from game.saves.prefs import WINDOW_PREFS
from game.store.mirror import Mirror, MirroredFiles
from main import NoFlags, Parts, assemble

gc.enable()

Files = Mapping[str, bytes | memoryview]

_WANTED_LATER = (
    *("game.solver.deals.fair", "scenes.rays.hints.assist", "scenes.kit.sheets", "pygame_gui"),
    *(f"scenes.accessories.{name}" for name in ("find", "names", "dates", "extras")),
)


def wire(
    page: Page, records: str, files: Files, locales: Sequence[str], address: str, clock: Clock
) -> tuple[Tab, Parts]:
    beside = MirroredFiles({path: bytes(data) for path, data in files.items()}, page.keep_file)
    store, clipboard = Mirror(records, beside, page.exchange), PageClipboard(page)
    services = Services(clock, clipboard, PageTray(page), locales, address, partial(set_in_browser_type, page))
    if page.can_share(""):
        services = services._replace(share_sheet=PageShareSheet(page))
    if page.has_own_keyboard():
        services = services._replace(raise_keyboard=page.raise_keyboard)
    parts = assemble(NoFlags(), store, services, random.Random(), json.loads(page.recall() or "{}"))
    tab = Tab(parts.device, page, clipboard, parts.shell.on_error)

    def leave() -> None:
        """A hidden page may be closed, or reloaded, without another word."""
        parts.household.save_now()
        page.remember(json.dumps({pref.name: parts.household.player.prefs[pref] for pref in WINDOW_PREFS}))

    tab.handlers |= {
        "exchanged": store.on_answer,
        "look": parts.shell.attend,
        "no promise": parts.shell.on_no_promise,
        "leaving": leave,
    }
    return tab, parts


def _ready_the_entry_line() -> None:
    from game.newton.ui.theme import shared_manager

    shared_manager(ASSETS)


def start(page: Page, records: str, files: Files, locales: Sequence[str], address: str) -> Tab:
    pygame.display.init()
    pygame.display.set_mode((1, 1))  # on a hidden canvas: pygame-gui converts its text to a display's format
    pygame.event.set_blocked(None)  # the page tells us everything, so nothing reads its queue
    pygame.font.init()
    tab, _ = wire(page, records, files, locales, address, SystemClock())
    tab.chores += [*(partial(import_module, name) for name in _WANTED_LATER), _ready_the_entry_line]
    gc.freeze()  # what is loaded stays, so collections needn't visit it
    return tab
