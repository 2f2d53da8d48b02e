"""What sets Black Box apart: its home, its score and its guided first game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.newton.ui import Scene, _
from game.player.sitting import Sitting
from game.rules.kinds import RoundKind
from game.rules.match import Match
from game.rules.round import Round
from game.rules.score import Judgement, score_of
from game.saves.matches import MATCH
from game.saves.ray_prefs import BLACK_BOX_SETUP
from scenes.kit.text.figures import clock_time
from scenes.rays.board.styles import BLACK_BOX_STYLE
from scenes.rays.game import Figures, RayGame
from scenes.rays.program import RayProgram

if TYPE_CHECKING:
    from scenes.rays.course.guide import Guide
    from scenes.rays.course.steps import CourseStep


def _figures(sitting: Sitting[Round], judgement: Judgement) -> Figures:
    round_, score = sitting.round, score_of(sitting.round, sitting.seconds)
    balls = _("Balls found: {found}, less {spare} for spares") if judgement.spare else _("Balls found: {found}")
    return {
        balls.format(found=judgement.credited + judgement.spare, spare=judgement.spare): score.for_balls,
        _("Shots: {shots}, of {possible} possible").format(
            shots=round_.shots, possible=judgement.possible_shots
        ): score.for_shots,
        _("Time: {time}").format(time=clock_time(sitting.seconds)): score.for_time,
        _("Score (a win has doubled the parts)") if judgement.won else _("Score"): score.total,
    }


class BlackBox(RayProgram):
    usual_kinds = tuple(RoundKind(8, 8, balls) for balls in range(2, 9))
    game = RayGame(BLACK_BOX_STYLE, BLACK_BOX_SETUP, usual_kinds, _figures, keeps_points=True)

    def home(self) -> Scene:
        from .home import BlackBoxHome

        return BlackBoxHome(self)

    def open(self) -> Scene:
        match = self.context.prefs[MATCH]
        return self.open_with(match)[0] if match and not self.context.player.current(self.codec) else super().open()

    def open_with(self, match: Match) -> list[Scene]:
        from .match.stages import open_match

        return [open_match(self.context, self.game)]

    def first_game(self, guide: Guide, step: CourseStep) -> Scene:
        from .first_game import FirstGame

        return FirstGame(self.context, self.game, guide, step)
