"""What the L game's scenes are handed."""

from typing import Protocol

from game.newton.ui import Scene
from game.rules.lgame.round import LRound
from game.solver.lgame.table import LTable
from game.work import SharedWork
from scenes.kit.app import Context


class LPlaces(Protocol):
    context: Context
    table: SharedWork[LTable]
    puzzles: list[LRound]  # in order, once the table is solved

    def begin(self, round_: LRound, is_practice: bool = False) -> None: ...

    def study(self, round_: LRound | None = None, ply: int = 0, watch: bool = False) -> None:
        """Open the study board: without a round, on the line that was studied last."""

    def sheets(self, name: str) -> Scene: ...
    def show_atlas(self) -> None: ...

    def show_puzzles(self) -> None: ...
