"""What an app is handed, and all that it must supply."""

import random
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple, Protocol

from game.newton.ui import Action, Icon, Newton, Node, Phrase, Scene
from game.player.household import Household
from game.player.player import Player
from game.player.records import Records
from game.player.sitting import Sitting
from game.rules.codes.findings import Finding
from game.rules.puzzle import Puzzle
from game.saves.codec import Codec
from game.saves.games import Result, SavedGame, Source
from game.saves.members import Member
from game.saves.prefs import Pref, Prefs

from .text.languages import Languages


class Places(Protocol):
    """Where a scene can send the player."""

    def open_app(self, app_id: str) -> None:
        """A game opens on its latest round that waits, or else at its home."""

    def play(self, sitting: Sitting[Any]) -> None: ...
    def resume(self) -> None:
        """Open this window's own screen afresh."""

    def open_puzzle(self, puzzle: Puzzle, source: Source, day: date | None = None) -> None: ...

    def open_finding(self, finding: Finding) -> None: ...

    def show_help(self) -> None: ...
    def show_accessory(self, icon: Icon) -> None:
        """As a home's link opens it: Names at the game's results, and Find ready to open a code."""

    def review(self, result: Result) -> None: ...

    def go_home(self) -> Scene:
        """To the open game's home, while any round waits. An app that is no game has none, and is left."""

    def leave(self) -> None:
        """To the Notepad, with Extras open."""

    def ask_for_a_name(self, then: Action) -> None: ...
    def switch_to(self, member: Member) -> None: ...
    def remove_player(self, member: Member) -> None: ...


class Context(NamedTuple):
    newton: Newton
    player: Player
    household: Household
    places: Places
    rng: random.Random
    overrides: Mapping[Pref[bool], bool]  # flags from the command line, which win over Prefs
    languages: Languages

    @property
    def prefs(self) -> Prefs:
        return self.player.prefs


class NamesPage(Protocol):
    """A page in Names."""

    def summary(self) -> str: ...
    def view(self) -> Node: ...


class Contest(NamedTuple):
    """One way to compare everyone at a game, by three figures."""

    name: str
    headings: tuple[str, str, str]
    figures: Callable[[Records], Sequence[str]]


class RecordCard(NamesPage, Protocol):
    """An app's page in Names, and its finished games."""

    def review(self, saved: SavedGame[Any]) -> Scene: ...

    def contests(self) -> list[Contest]:
        """The usual one first."""

    def describe(self, result: Result) -> tuple[str, str]:
        """What kind of game it was, and how it went."""


class Program(Protocol):
    """Makes an app's screens."""

    def open(self) -> Scene:
        """Its first screen, which for a game is its home."""

    def help(self) -> Scene:
        """Its `HelpSheets`."""


class Game(Program, Protocol):
    def screen_for(self, sitting: Sitting[Any]) -> Scene: ...
    def card(self) -> RecordCard: ...


class Taker(Program, Protocol):
    def open_with(self, thing: Any) -> None:
        """Show something that the app `takes`, over its screen."""


class App(NamedTuple):
    id: str  # for --game, and in saves
    title: Phrase
    icon: str  # a sprite
    load: Callable[[Context], Program]  # imports the app, when it is first opened
    codec: Codec[Any] | None = None  # how its rounds are saved and summed up; its program is then a `Game`
    takes: tuple[type, ...] = ()  # from Find; its program is then a `Taker`
