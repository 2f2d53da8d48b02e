"""The seeker's turn: an ordinary game, less Assist, the second chance, the records and the code."""

from game.newton.drawing import Font
from game.newton.ui import Button, Icon, Node, TitleLine, _, ngettext
from game.player.sitting import sitting_aside
from game.rules.match import count_of
from game.rules.rays import BLACK_BOX, marked_ports
from game.rules.round import Round
from game.saves.ray_games import RAY_CODECS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.bars import app_bar
from scenes.rays.game import RayGame
from scenes.rays.play.scene import RoundScene

from .table import go_on, keep, match_of, name_of, tell_count


class SeekingScene(RoundScene):
    has_been_played, shown_seconds = True, None  # so it can't be put back, and has no clock

    def __init__(self, context: Context, game: RayGame, round_: Round) -> None:
        def keep_round(round_: Round) -> None:
            keep(context, match_of(context)._replace(seeking=round_))

        super().__init__(context, game, sitting_aside(RAY_CODECS[BLACK_BOX], round_, context.newton.clock, keep_round))

    def on_icon(self, icon: Icon) -> bool:
        if icon is Icon.ASSIST and not self.round.is_over:
            self.say(_("Assist is off in a match."))
            return True
        return super().on_icon(icon)

    def title(self) -> Node:
        """It counts markers, since they are what a match goes by."""
        name = name_of(self.context, match_of(self.context).seeker, 66, Font.TITLE)
        markers = ngettext("{count} marker", "{count} markers", len(marked_ports(self.round.clues)))
        return TitleLine(name, [self.board.words.tally(len(self.round.balls)), markers])

    def own_panel(self) -> Node:
        if self.round.is_over:
            return panel.Card(_("Your count is {count}.").format(count=count_of(self.round)), tell_count(self.round))
        done = match_of(self.context).done
        aim = _("The count to beat: {count}").format(count=count_of(done[0])) if done else self.board.words.find()
        return self.playing_panel("\n".join([aim, _("A marker counts 1, and a missed ball 5.")]))

    def bar(self) -> Node:
        if not self.round.is_over:
            return super().bar()
        swap = Button(_("Go On"), lambda: go_on(self.context, match_of(self.context).swapped()), "return")
        return app_bar(self, self.context.places, [Button(_("Review"), self._review, "r")], [swap])
