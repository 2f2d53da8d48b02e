"""All that a game must supply. apps.py lists one `App` for each."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from game.newton.drawing import Canvas
from game.newton.ui import Control, Phrase, Scene
from game.player.records import Records
from game.saves.codec import Codec
from game.saves.games import Result, SavedGame
from game.saves.prefs import Pref

from .context import Context


class NamesPage(Protocol):
    """A page in Names."""

    def summary(self) -> str: ...
    def controls(self) -> list[Control]: ...
    def draw(self, canvas: Canvas) -> None: ...


class Contest(NamedTuple):
    """One way to compare everyone at a game, by three figures."""

    name: str
    headings: tuple[str, str, str]
    figures: Callable[[Records], Sequence[str]]


class Card(NamesPage, Protocol):
    """An app's page in Names, and its finished games."""

    def review(self, saved: SavedGame[Any]) -> Scene: ...

    def contests(self) -> list[Contest]:
        """The usual one first."""

    def describe(self, result: Result) -> tuple[str, str]:
        """What kind of game it was, and how it went."""


class Program(Protocol):
    """Makes an app's screens."""

    def open(self) -> Scene:
        """The screen where the player left off."""

    def help(self) -> Scene:
        """Its `HelpSheets`."""

    def card(self) -> Card | None: ...


class App(NamedTuple):
    id: str  # for --game, and in saves
    title: Phrase
    icon: str  # a sprite
    load: Callable[[Context], Program]  # imports the app, when it is first opened
    codec: Codec[Any] | None = None  # how its rounds are saved and summed up
    prefs: Sequence[Pref[Any]] = ()
    drafts: Sequence[Pref[Any]] = ()  # those of them that hold work which a screen has open
