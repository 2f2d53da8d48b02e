"""Assist for the L game: the verdict, then how many moves are safe, then a best one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.rules.lgame import LMove, LPosition, mask_of
from game.rules.lround import LRound
from game.solver.lplay import best_moves, safe_moves
from game.solver.ltable import LTable, Value

from ..match.coach import Coach
from .words import worth

if TYPE_CHECKING:
    from .program import LGame

VERDICT, SAFETY, BEST_MOVE = 1, 2, 3
_PROSPECTS = {
    Value.WIN: "With best play you block the other L, whatever it does.",
    Value.DRAW: "With best play nobody gets blocked.",
    Value.LOSS: "But only if the other side makes no mistake.",
}


def simplest(position: LPosition, moves: list[LMove]) -> LMove:
    """If it can, one that keeps off the corners as the help advises, and leaves the discs alone."""
    corners = mask_of([(0, 0), (0, 3), (3, 0), (3, 3)])
    return min(moves, key=lambda move: (bool(move.piece & corners), move.discs != position.discs))


class LAssist(Coach):
    steps = BEST_MOVE

    def __init__(self, program: LGame, look: Callable[[], LRound], set_up: Callable[[LMove], object]) -> None:
        super().__init__(program.kit.newton)
        self._program, self._look, self._set_up = program, look, set_up
        self._position = look().position

    def refresh(self) -> None:
        round_ = self._look()
        if round_.position != self._position:  # each new position starts from the least
            self._position, self.step = round_.position, VERDICT
        self.newton.jobs.cancel(self)
        if round_.is_computers_turn:
            self.tell("The Newton moves...")
        else:
            self.tell("Thinking...")
            self.newton.jobs.start(self, self._program.table(), self._tell_step)

    def _tell_step(self, table: LTable) -> None:
        position, verdict = self._position, table.verdict(self._position)
        best = best_moves(table, position)
        if self.step == VERDICT:
            self.tell(f"Your position is {worth(verdict)}.", _PROSPECTS[verdict.value])
        elif self.step == SAFETY:
            safe, every = len(safe_moves(table, position)), len(position.moves())
            text = {
                Value.WIN: f"The quickest win starts with {len(best)} of them.",
                Value.DRAW: "Any turn that leaves your L off the corners is safe.",
                Value.LOSS: "Some hold out longer than others.",
            }
            self.tell(f"Safe moves: {safe} of {every}.", text[verdict.value])
        else:
            self._set_up(simplest(position, best))
            self.tell("This is a best move.", "Tap Done to play it, or Undo to take it back.")
