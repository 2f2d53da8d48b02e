"""Black Box's start screen."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.bars import Command
from game.newton.ui.buttons import Button, Choice
from game.newton.ui.controls import Control
from game.rules.puzzle import Setup
from game.rules.rays import BLACK_BOX
from game.saves.ray_prefs import BLACK_BOX_SETUP, OFFER_TUTORIAL

from ..parts.masthead import draw_note
from ..rays.settings import BoardSettings
from ..rays.start import StartScene
from ..words.figures import counted

if TYPE_CHECKING:
    from .program import BlackBox


class BlackBoxStart(StartScene):
    def __init__(self, program: BlackBox) -> None:
        super().__init__(program, "Fire rays. Watch where they go. Find the balls.")
        self._teach = program.teach

    def choices(self) -> list[Control]:
        controls: list[Control] = []
        for place, kind in enumerate(self.program.usual_kinds):
            setup = Setup(BLACK_BOX, kind.rows, kind.cols, kind.balls)
            pick, label = partial(self.kit.prefs.set, BLACK_BOX_SETUP, setup), str(setup.balls)
            controls.append(
                Choice(Rect(18 + 29 * place, 201, 29, 29), label, pick, setup == self.program.setup, key=label)
            )
        return [*controls, Button(Rect(86, 232, 68, 19), "Custom...", self._customise, key="c")]

    def _customise(self) -> None:
        self.newton.navigator.cover(BoardSettings(self.program, "Custom Board"))

    def commands(self) -> list[Command]:
        offer = [Command("Teach Me", self._teach, "t")] * self.kit.player.prefs[OFFER_TUTORIAL]
        return [*offer, *super().commands()]

    def new_game(self) -> None:
        self.kit.prefs.set(OFFER_TUTORIAL, False)
        super().new_game()

    def draw_choices(self, canvas: Canvas) -> None:
        setup = self.program.setup
        draw_note(canvas, "Balls to hide", 187, Font.BOLD)
        is_classic = (setup.rows, setup.cols, setup.balls) == (8, 8, 4)
        note = "The classic game." if is_classic else f"{counted(setup.balls, 'ball')} on {setup.rows}\xd7{setup.cols}."
        leaders = self.program.leaders(setup)
        draw_note(canvas, f"{note} Your best: {leaders[0].ending.points}" if leaders else note, 258)
