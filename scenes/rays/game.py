"""What sets one game of rays apart from the other, beyond its board's style."""

from collections.abc import Callable
from typing import NamedTuple

from game.player.match import Match
from game.player.player import Player
from game.player.records import GameRecords
from game.rules.kinds import RoundKind
from game.rules.puzzle import Setup
from game.rules.round import Round
from game.rules.score import Judgement
from game.saves.games import Result
from game.saves.prefs import Pref
from scenes.board.styles import Style


class Figures(NamedTuple):
    figure: int
    unit: str
    sum_up: dict[str, int]  # its parts, and then the total
    facts: dict[str, int]


class RayGame(NamedTuple):
    style: Style
    setup_pref: Pref[Setup]  # for the next game
    usual_kinds: tuple[RoundKind, ...]  # that Names always lists
    figures: Callable[[Match[Round], Judgement], Figures]
    keeps_points: bool = False

    def records(self, player: Player) -> GameRecords:
        return player.records.games[self.style.rules.name]

    def leaders(self, player: Player, kind: RoundKind) -> list[Result]:
        table = self.records(player).table(kind)
        return table.most_points if self.keeps_points and not kind.is_timed else table.fewest_turns
