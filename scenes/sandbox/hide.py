"""Turning the Sandbox's layout into a puzzle for a friend."""

from collections.abc import Hashable
from dataclasses import replace

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Slip, _, centred
from game.rules.puzzle import Puzzle
from game.rules.short_code import grouped
from game.saves.games import Source
from game.saves.ray_prefs import SANDBOX_LAYOUT
from game.solver.advising import DEAL_STEPS
from game.solver.dealing import Fairness, find_twin
from game.solver.work import Budget

from ..context import Context
from ..parts import panel
from ..parts.sharing import copy, draw_code


class HideSlip(Slip):
    def __init__(self, context: Context, puzzle: Puzzle) -> None:
        super().__init__(context.newton, centred(156), _("Hide for a Friend"))
        self._context, self._puzzle = context, puzzle
        self.fairness: Fairness | None = None
        self.newton.jobs.start(self, find_twin(puzzle, Budget(DEAL_STEPS)), self._on_checked)

    def _on_checked(self, fairness: Fairness) -> None:
        self.fairness = fairness

    def commands(self) -> list[Command]:
        return [
            Command(_("Copy Code"), lambda: copy(self.newton, grouped(self._puzzle.code)), "ctrl+c"),
            Command(_("Pass It On"), self._pass_on, "return"),
        ]

    def _pass_on(self) -> None:
        self._context.prefs.set(
            SANDBOX_LAYOUT, replace(self._puzzle.layout, balls=frozenset())
        )  # or the friend could peek
        self._context.places.open_puzzle(self._puzzle, Source.FRIEND)

    def pulse(self) -> Hashable:
        return self.fairness is None and panel.busy_phase(self.newton)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body = self.body
        if self.fairness is None:
            verdict = _("Looking for a twin...")
            panel.draw_busy(self.newton, (body.right - 6, body.y + 6))
        elif self.fairness.twin:
            verdict = _("Careful: this layout has a twin, which no ray can tell from it. Either one will win.")
        elif self.fairness.is_proven:
            verdict = _("It is fair: no other layout fits.")
        else:
            verdict = _("It is too big to prove fair, and may have a twin.")
        canvas.paragraph(verdict, Rect(body.topleft, (body.width, 36)), Font.BOLD)
        text = _("Pass It On clears the Sandbox and starts the game on this Newton. Or send its code:")
        canvas.paragraph(text, Rect(body.x, body.y + 38, body.width, 24))
        draw_code(canvas, grouped(self._puzzle.code), Rect(body.x, body.y + 68, body.width, 28))
