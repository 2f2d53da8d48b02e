"""What sets Black Box apart: its start screen, its score and its tutorial."""

from __future__ import annotations

from game.newton.ui.bars import Command
from game.newton.ui.scene import Scene
from game.player.match import Match
from game.rules.round import Round
from game.rules.score import Judgement, board_game_count, score_of
from game.saves.ray_games import BoardKind
from game.saves.ray_prefs import BLACK_BOX_SETUP, OFFER_TUTORIAL

from ..board.styles import BLACK_BOX_STYLE
from ..rays.program import RayProgram


class BlackBox(RayProgram):
    style = BLACK_BOX_STYLE
    keeps_points = True
    setup_pref = BLACK_BOX_SETUP
    usual_kinds = tuple(BoardKind(8, 8, balls) for balls in range(2, 9))

    def start_screen(self) -> Scene:
        from .start import BlackBoxStart

        return BlackBoxStart(self)

    def help_commands(self) -> list[Command]:
        return [Command("Tutorial", self.teach, "t")]

    def teach(self) -> None:
        from .tutorial import Tutorial

        self.kit.prefs.set(OFFER_TUTORIAL, False)
        self.kit.newton.navigator.visit(Tutorial, lambda: Tutorial(self))

    def result_words(self, match: Match[Round], judgement: Judgement) -> tuple[str, str, list[str]]:
        round_, score = match.round, score_of(match.round, match.seconds)
        parts = f"Balls {score.for_balls} + shots {score.for_shots} + time {score.for_time}"
        shots = f"{round_.shots} of {judgement.possible_shots} rays used. Board count {board_game_count(round_)}"
        return (
            str(score.total),
            "points",
            ["A dot marks each ball you missed." if round_.gave_up else parts, shots],
        )
