"""What sets Ricochet apart: play from memory, and a result counted in tries."""

from game.newton.ui import Phrase, Scene, _
from game.player.sitting import Sitting
from game.rules.kinds import RoundKind
from game.rules.round import Round
from game.rules.score import Judgement
from game.saves.ray_prefs import FROM_MEMORY, RICOCHET_SETUP
from scenes.rays.board.styles import RICOCHET_STYLE
from scenes.rays.game import Figures, RayGame
from scenes.rays.home import RayHome
from scenes.rays.program import RayProgram


def _figures(sitting: Sitting[Round], judgement: Judgement) -> Figures:
    return {
        _("Blocks found"): judgement.finds,
        _("Wrongly marked, and crossed out"): len(judgement.wrong),
        _("Missed, and shown with a dot"): len(judgement.missed),
        _("Every edge square would take"): judgement.possible_shots,
        _("Tries") if sitting.round.kind.keeps_markers else _("Tries, from memory"): sitting.round.shots,
    }


class Ricochet(RayProgram):
    switches = ((FROM_MEMORY, Phrase("Show only the latest ray")),)
    game = RayGame(RICOCHET_STYLE, RICOCHET_SETUP, (RoundKind(10, 10, 5),), _figures, switches=switches)

    def open(self) -> Scene:
        return RayHome(self)
