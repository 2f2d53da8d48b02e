"""What sets one game of rays apart from the other beyond its board's style, and how a game is measured."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.newton.ui import Phrase
from game.player.player import Player
from game.player.records import GameRecords
from game.player.sitting import Sitting
from game.rules.kinds import RoundKind
from game.rules.puzzle import Setup
from game.rules.round import Round
from game.rules.score import Judgement
from game.saves.games import Ending
from game.saves.prefs import Pref
from game.work import SharedWork, Work

from .board.styles import Style

Figures = dict[str, int]  # the lines of Details, of which the last is the total


class RayGame(NamedTuple):
    style: Style
    setup_pref: Pref[Setup]  # for the next game
    usual_kinds: tuple[RoundKind, ...]  # that Names always lists
    figures: Callable[[Sitting[Round], Judgement], Figures]
    keeps_points: bool = False
    switches: Sequence[tuple[Pref[bool], Phrase]] = ()  # beside its board's size

    def records(self, player: Player) -> GameRecords:
        return player.records.games[self.style.rules.name]

    def leaders(self, player: Player, kind: RoundKind) -> list[str]:
        """The names of its best games."""
        table = self.records(player).table(kind)
        best = table.most_points if self.keeps_points and not kind.is_timed else table.fewest_turns
        return [result.ending.name for result in best]


def par_for(round_: Round, ending: Ending | None) -> SharedWork[int | None]:
    """Of a round that is over. It is worked out unless its ending has it already."""

    def work_out() -> Work[int | None]:
        from game.solver.review import par_of  # once the result is on the screen

        known = ending and ending.par
        return known if known or round_.kind.is_timed else (yield from par_of(round_.puzzle))

    return SharedWork(work_out)
