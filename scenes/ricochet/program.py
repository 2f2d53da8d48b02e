"""What sets Ricochet apart: its settings, and a result counted in tries."""

from __future__ import annotations

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.buttons import Button
from game.newton.ui.controls import Control
from game.newton.ui.scene import Scene
from game.player.match import Match
from game.rules.round import Round
from game.rules.score import Judgement
from game.saves.prefs import SOUND
from game.saves.ray_games import BoardKind
from game.saves.ray_prefs import FROM_MEMORY, RICOCHET_SETUP

from ..board.styles import RICOCHET_STYLE
from ..parts.masthead import draw_note
from ..rays.program import RayProgram
from ..rays.settings import BoardSettings
from ..rays.start import StartScene
from ..words.figures import counted

_SWITCHES = (("Show only the latest ray", FROM_MEMORY), ("Sound", SOUND))


class Ricochet(RayProgram):
    style = RICOCHET_STYLE
    setup_pref = RICOCHET_SETUP
    usual_kinds = (BoardKind(10, 10, 5),)

    def start_screen(self) -> Scene:
        return RicochetStart(self, "Find the hidden blocks in the fewest tries.")

    def result_words(self, match: Match[Round], judgement: Judgement) -> tuple[str, str, list[str]]:
        tries = match.round.shots
        details = [
            f"Every edge square would take {judgement.possible_shots}.",
            "Played from memory." * match.round.from_memory,
        ]
        if not judgement.won:
            details = [
                f"Crossed out: {len(judgement.wrong)} wrongly marked.",
                f"With a dot: {len(judgement.missed)} missed.",
            ]
        return str(tries), "try" if tries == 1 else "tries", [line for line in details if line]


class RicochetStart(StartScene):
    def choices(self) -> list[Control]:
        return [Button(Rect(86, 232, 68, 19), "Settings", self._open_settings, key="s")]

    def _open_settings(self) -> None:
        self.newton.navigator.cover(BoardSettings(self.program, "Ricochet Settings", _SWITCHES))

    def draw_choices(self, canvas: Canvas) -> None:
        setup = self.program.setup
        draw_note(canvas, f"{counted(setup.balls, 'block')} on {setup.rows}\xd7{setup.cols}", 198, Font.BOLD)
        if self.kit.player.prefs[FROM_MEMORY]:
            draw_note(canvas, "From memory: only the latest ray shows.", 212)
        if leaders := self.program.leaders(setup, self.kit.player.prefs[FROM_MEMORY]):
            draw_note(canvas, f"Your best: {counted(leaders[0].ending.turns, 'try', 'tries')}", 258)
