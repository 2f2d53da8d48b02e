"""What sets Black Box apart: its start screen, its score and its tutorial."""

from functools import partial

from game.newton.ui import Command, Scene, _
from game.player.match import Match
from game.rules.round import Round
from game.rules.score import Judgement, board_game_count, score_of
from game.saves.ray_games import BoardKind
from game.saves.ray_prefs import BLACK_BOX_SETUP, OFFER_TUTORIAL

from ..board.styles import BLACK_BOX_STYLE
from ..rays.game import Figures, RayGame
from ..rays.program import RayProgram


def _figures(match: Match[Round], judgement: Judgement) -> Figures:
    round_, score = match.round, score_of(match.round, match.seconds)
    parts = _("Balls {for_balls} + shots {for_shots} + time {for_time}").format(**score._asdict())
    shots = _("{shots} of {possible} rays used. Board count {board_count}").format(
        shots=round_.shots, possible=judgement.possible_shots, board_count=board_game_count(round_)
    )
    return Figures(
        score.total, _("points"), [_("A dot marks each ball you missed.") if round_.gave_up else parts, shots]
    )


class BlackBox(RayProgram):
    usual_kinds = tuple(BoardKind(8, 8, balls) for balls in range(2, 9))
    game = RayGame(BLACK_BOX_STYLE, BLACK_BOX_SETUP, usual_kinds, _figures, keeps_points=True)

    def start_screen(self) -> Scene:
        from .start import BlackBoxStart

        return BlackBoxStart(self.context, self.game, self.open, self._teach)

    def help_commands(self) -> list[Command]:
        return [Command(_("Tutorial"), self._teach, "t")]

    def _teach(self) -> None:
        from .tutorial import Tutorial

        self.context.prefs.set(OFFER_TUTORIAL, False)
        self.context.newton.navigator.visit(Tutorial, partial(Tutorial, self.context.newton, self.context.prefs))
