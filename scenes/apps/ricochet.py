"""What sets Ricochet apart: its settings, and a result counted in tries."""

from game.newton.drawing import Font
from game.newton.ui import Button, Nodes, Phrase, Scene, _, ngettext
from game.player.sitting import Sitting
from game.rules.kinds import RoundKind
from game.rules.round import Round
from game.rules.score import Judgement
from game.saves.prefs import SOUND
from game.saves.ray_prefs import FROM_MEMORY, RICOCHET_SETUP
from scenes.kit.bars import note
from scenes.rays.board.styles import RICOCHET_STYLE
from scenes.rays.game import Figures, RayGame
from scenes.rays.program import RayProgram
from scenes.rays.settings import BoardSettings
from scenes.rays.start import StartScene, settings_row


def _figures(sitting: Sitting[Round], judgement: Judgement) -> Figures:
    tries = sitting.round.shots
    sum_up = {
        _("Blocks found"): len(judgement.found),
        _("Wrongly marked, and crossed out"): len(judgement.wrong),
        _("Missed, and shown with a dot"): len(judgement.missed),
        _("Tries") if sitting.round.kind.keeps_markers else _("Tries, from memory"): tries,
    }
    return Figures(
        tries, ngettext("try", "tries", tries), sum_up, {_("Every edge square would take"): judgement.possible_shots}
    )


class Ricochet(RayProgram):
    game = RayGame(RICOCHET_STYLE, RICOCHET_SETUP, (RoundKind(10, 10, 5),), _figures)

    def start_screen(self) -> Scene:
        return RicochetStart(self)


class RicochetStart(StartScene):
    tagline = Phrase("Find the hidden blocks in the fewest tries.")

    def _open_settings(self) -> None:
        switches = {FROM_MEMORY: _("Show only the latest ray"), SOUND: _("Sound")}
        self.newton.navigator.cover(BoardSettings(self.context, self.game, _("Ricochet Settings"), switches))

    def choices(self) -> Nodes:
        setup, from_memory = self.setup, self.context.prefs[FROM_MEMORY]
        leaders = self.game.leaders(self.context.player, RoundKind.of(setup, from_memory))
        best = (
            ngettext("Your best: {count} try", "Your best: {count} tries", leaders[0].ending.turns) if leaders else ""
        )
        return [
            note(self.game.style.words.balls_on(setup.ball_count, rows=setup.rows, cols=setup.cols), 198, Font.BOLD),
            note(_("From memory: only the latest ray shows."), 212) if from_memory else None,
            settings_row(Button(_("Settings"), self._open_settings, "s")),
            note(best, 258),
        ]
