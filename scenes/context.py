"""What a game's scenes are handed."""

import random
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, Protocol

from game.newton.ui import Action, Newton
from game.player.household import Household
from game.player.player import Player
from game.rules.codes.challenge import Challenge
from game.rules.lgame.position import LPosition
from game.rules.puzzle import Puzzle
from game.saves.games import Result, Source
from game.saves.members import Member
from game.saves.prefs import Pref, Prefs

from .words.languages import Languages


class Places(Protocol):
    """Where a scene can send the player."""

    def open_app(self, app_id: str) -> None: ...
    def open_puzzle(
        self, puzzle: Puzzle, source: Source, day: date | None = None, challenge: Challenge | None = None
    ) -> None: ...
    def open_position(self, position: LPosition) -> None: ...
    def return_to_sandbox(self, puzzle: Puzzle) -> None: ...
    def show_help(self) -> None: ...
    def show_dates(self) -> None: ...
    def review(self, result: Result) -> None: ...
    def show_notepad(self) -> None: ...
    def go_home(self) -> None: ...
    def take_up_backup(self) -> bool: ...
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
