"""What sets Black Box apart: its home, its score and its guided first game."""

from functools import partial
from typing import Any

from game.newton.ui import Link, Scene, _
from game.player.sitting import Sitting
from game.rules.kinds import RoundKind
from game.rules.match import Match
from game.rules.round import Round
from game.rules.score import Judgement, score_of
from game.saves.ray_prefs import BLACK_BOX_SETUP
from scenes.kit.home import Lead
from scenes.kit.text.figures import clock_time
from scenes.rays.board.styles import BLACK_BOX_STYLE
from scenes.rays.game import Figures, RayGame
from scenes.rays.home import RayHome
from scenes.rays.play.scene import RayWay
from scenes.rays.program import RayProgram

from .daily import daily_lead, daily_standing, play_daily
from .match.table import Table


def _figures(sitting: Sitting[Round], judgement: Judgement) -> Figures:
    round_, score = sitting.round, score_of(sitting.round, sitting.seconds)
    balls = _("Balls found: {found}, less {spare} for spares") if judgement.spare else _("Balls found: {found}")
    return {
        balls.format(found=judgement.finds, spare=judgement.spare): score.for_balls,
        _(
            "Shots: {shots}, of {possible} possible", shots=round_.shots, possible=judgement.possible_shots
        ): score.for_shots,
        _("Time: {time}", time=clock_time(sitting.seconds)): score.for_time,
        _("Points"): score.total,
    }


class BlackBox(RayProgram):
    usual_kinds = tuple(RoundKind(8, 8, balls) for balls in range(2, 9))
    game = RayGame(BLACK_BOX_STYLE, BLACK_BOX_SETUP, usual_kinds, _figures, keeps_points=True)

    def open(self) -> Scene:
        return RayHome(self)

    def lead(self) -> Lead | None:
        return daily_lead(self.context, self.game)

    def standing(self) -> str:
        return daily_standing(self.context)

    def links(self, puzzles: Link, custom: Link) -> list[Link]:
        daily = Link(_("Today's Game"), partial(play_daily, self.context), "y")
        return [daily, puzzles, Link(_("For Two"), self._offer_match, "m"), custom]

    def _offer_match(self) -> None:
        from .match.between import TermsSlip

        TermsSlip(self.context).show()

    def way_for(self, sitting: Sitting[Round]) -> RayWay:
        way = super().way_for(sitting)
        if sitting.saved.step != "tutorial":
            return way
        from .first_game import FirstGame

        return FirstGame(self.context, self.course, sitting).along(way)

    def screen_for(self, sitting: Sitting[Any]) -> Scene:
        if not isinstance(sitting.round, Match):
            return super().screen_for(sitting)
        from .match.stages import stage_of

        return stage_of(Table(self.context, sitting), self.game)

    def describe(self, sitting: Sitting[Any]) -> tuple[str, str]:
        return (
            Table(self.context, sitting).describe() if isinstance(sitting.round, Match) else super().describe(sitting)
        )
