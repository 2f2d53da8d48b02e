"""The start screen of a game of rays: a live sample, the game's own choices, and New Game."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.bars import Command
from game.newton.ui.controls import Control
from game.rules.puzzle import Puzzle
from game.saves.games import Source
from game.saves.ray_prefs import FAIR_DEALS

from ..board.live import LiveBoard
from ..match.kit import SampleScene
from ..parts import masthead, panel
from ..parts.status_bar import status_bar

if TYPE_CHECKING:
    from game.solver.dealing import Fairness

    from .program import RayProgram

_SAMPLE = Rect(4, 49, 231, 115)
_SHEET = {"rows": 4, "cols": 8, "balls": [[3, 5]], "shots": ["B6", "T5", "L2"]}


class StartScene(SampleScene):
    def __init__(self, program: RayProgram, tagline: str) -> None:
        super().__init__(program.kit)
        self.program, self._tagline = program, tagline
        self.sample = LiveBoard.from_sheet(self.newton, program.style, _SAMPLE, _SHEET)
        self.sample.squares = list  # the keys go straight to the choices

    def choices(self) -> list[Control]:
        """The controls between the sample and New Game."""
        return []

    def commands(self) -> list[Command]:
        return [Command("New Game", self.new_game, "return")]

    def controls(self) -> list[Control]:
        bar = status_bar(self, [Command("Help", self.kit.places.show_help)], [], self.kit.places.go_home)
        return bar if self._is_dealing else [*self.choices(), *masthead.big_buttons(self.commands()), *bar]

    @property
    def _is_dealing(self) -> bool:
        return self.newton.jobs.is_busy(self)

    def new_game(self) -> None:
        from game.solver import coach, dealing, work

        setup, rng = self.program.setup, self.kit.rng
        if self.kit.player.prefs[FAIR_DEALS]:
            deal = dealing.deal_fairly(setup, rng, work.Budget(coach.DEAL_STEPS))
            self.newton.jobs.start(self, deal, self._on_dealt)
        else:
            self._begin(dealing.deal_by_chance(setup, rng), Source.CHANCE)

    def _on_dealt(self, dealt: tuple[Puzzle, Fairness]) -> None:
        puzzle, fairness = dealt
        if fairness.is_proven:
            self._begin(puzzle, Source.DEAL)
        else:
            self._begin(puzzle, Source.TWIN if fairness.twin else Source.UNPROVEN)

    def _begin(self, puzzle: Puzzle, source: Source) -> None:
        self.program.begin(puzzle, source)
        self.newton.navigator.replace(self, self.program.open())

    def pulse(self) -> Hashable:
        return self._is_dealing and panel.busy_phase(self.newton)

    def draw(self, canvas: Canvas) -> None:
        masthead.draw_masthead(canvas, self.program.style.title, self._tagline)
        self.sample.draw(canvas, self.press)
        masthead.draw_note(canvas, "Tap an edge square to fire; hold it to test.", _SAMPLE.bottom + 3)
        if self._is_dealing:
            masthead.draw_note(canvas, "Dealing a fair puzzle...", 226, Font.BOLD)
            panel.draw_busy(self.newton, (120, 250))
        else:
            self.draw_choices(canvas)

    def draw_choices(self, canvas: Canvas) -> None: ...
