"""The L game as an app. It owns the solved table, which is worked out when first needed."""

from __future__ import annotations

from typing import Any

from game.newton.ui.scene import Scene
from game.rules.lgame import LMove, LPosition
from game.rules.lround import BLACK, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC
from game.solver.ltable import LTable, solve
from game.solver.work import Work

from ..context import Context
from ..pages.sheets import PICTURE, HelpSheets
from .card import LCard
from .play import LPlayScene
from .start import LStart, PuzzleList
from .turn import Turn
from .view import LView


class LGame:
    def __init__(self, kit: Context) -> None:
        self.kit = kit
        self._table: LTable | None = None
        self._solving = solve()

    def table(self) -> Work[LTable]:
        """Whoever asks carries on the one piece of work, and may be dropped without ending it."""
        while not self._table:
            try:
                yield next(self._solving)
            except StopIteration as done:
                self._table = done.value
        return self._table

    def open(self) -> Scene:
        self.kit.newton.jobs.start(self, self.table(), lambda _: None)
        match = self.kit.player.current(L_CODEC)
        return LPlayScene(self, match) if match else LStart(self)

    def begin(self, round_: LRound, source: Source) -> None:
        self.kit.player.begin(L_CODEC, round_, source)
        self.kit.places.open_app("lgame")

    def show_puzzles(self) -> None:
        self.kit.newton.navigator.cover(PuzzleList(self))

    def help(self) -> HelpSheets:
        return HelpSheets(self.kit.newton, "lgame", self._sample)

    def _sample(self, sheet: dict[str, Any]) -> Turn:
        newton = self.kit.newton
        turn = Turn(newton, LView(newton.canvas, PICTURE), LPosition.parse(sheet["board"]), BLACK, has_done=False)
        if "drawn" in sheet:
            turn.choose(LMove.parse(sheet["drawn"]).piece)
        turn.line = sheet.get("try", "Try it: draw the black L somewhere new.")
        return turn

    def card(self) -> LCard:
        return LCard(self.kit.player.records)
