"""What every scene is handed, and what the rest of the program asks of an app."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple, Protocol

from game.newton.device.newton import Newton
from game.newton.drawing.canvas import Canvas
from game.newton.ui.controls import Control
from game.newton.ui.scene import Scene
from game.newton.ui.settings import Settings
from game.player.player import Player
from game.player.puzzles import begin_puzzle
from game.rules.puzzle import Puzzle
from game.saves.codec import Codec
from game.saves.files import Files
from game.saves.games import Source
from game.saves.prefs import APP, COLOURS, FULLSCREEN, HOLD_MS, SHOW_CASE, SOUND, Pref


class Card(Protocol):
    """An app's page in Names."""

    def summary(self) -> str: ...
    def controls(self) -> list[Control]: ...
    def draw(self, canvas: Canvas) -> None: ...


class Program(Protocol):
    def open(self) -> Scene:
        """Wherever the player left off."""

    def help(self) -> Scene: ...

    def card(self) -> Card | None: ...


class App(NamedTuple):
    id: str
    title: str
    icon: str
    load: Callable[[Kit], Program]
    codec: Codec[Any] | None = None
    prefs: Sequence[Pref[Any]] = ()


@dataclass
class Kit:
    newton: Newton
    player: Player
    files: Files
    rng: random.Random
    apps: Sequence[App]
    flags: dict[str, Any] = field(default_factory=dict)  # settings from the command line, which win over Prefs
    _programs: dict[str, Program] = field(default_factory=dict)

    @property
    def app(self) -> App:
        """The app that is open."""
        return next((app for app in self.apps if app.id == self.player.prefs[APP]), self.apps[0])

    def program(self, app: App) -> Program:
        if app.id not in self._programs:
            self._programs[app.id] = app.load(self)
        return self._programs[app.id]

    def open(self, app_id: str) -> None:
        self.change_prefs(APP, app_id)
        self.newton.title = self.app.title
        self.newton.stack.reset(self.program(self.app).open())

    def open_puzzle(self, puzzle: Puzzle, source: Source, day: date | None = None) -> None:
        begin_puzzle(self.player, puzzle, source, day)
        self.open(puzzle.setup.rules.name)

    def show_help(self) -> None:
        self.newton.stack.reset(next(iter(self.newton.stack)), self.program(self.app).help())

    def leave_app(self) -> None:
        from .accessories.desk import show_desk

        show_desk(self)

    def change_prefs(self, pref: Pref[Any], value: Any) -> None:
        self.player.prefs.set(pref, value)
        prefs = self.player.prefs
        settings = Settings(prefs[HOLD_MS] / 1000, prefs[SOUND], prefs[SHOW_CASE], prefs[FULLSCREEN], prefs[COLOURS])
        self.newton.settings = replace(settings, **self.flags)
        self.newton.redraw()

    def toggle_fullscreen(self) -> None:
        wanted = not self.newton.settings.fullscreen
        self.flags.pop("fullscreen", None)  # or a tablet started with the flag could never leave
        self.change_prefs(FULLSCREEN, wanted)


class Shareable(NamedTuple):
    """What Find offers to copy from a scene."""

    code: str
    result: str = ""


class KitScene(Scene):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit.newton)
        self.kit = kit

    def shareable(self) -> Shareable | None:
        return None
