"""The seeker's turn: an ordinary game, less Assist, the second chance, the records and the code."""

from functools import partial
from typing import Any

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Control, Icon, Scene, _, draw_title, ngettext
from game.player.sitting import Sitting
from game.rules.match import count_of
from game.rules.rays import BLACK_BOX, marked_ports
from game.rules.round import Round
from game.saves.codec import Summary
from game.saves.games import Ending, SavedGame, Source
from game.saves.matches import MATCH
from game.saves.ray_games import RAY_CODECS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.bars import app_bar
from scenes.rays.game import Par, RayGame
from scenes.rays.play.scene import RoundScene
from scenes.rays.print.routes import share_puzzle

from .table import go_on, keep, match_of, name_of, tell_count


class _Keeper:
    """Keeps the round in the match, and so among no player's games."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def keep(self, sitting: Sitting[Any], has_just_ended: bool) -> None:
        match = self._context.prefs[MATCH]
        if (
            match and match.seeking and match.seeking.puzzle == sitting.round.puzzle
        ):  # a scene saves once more as it closes
            keep(self._context, match._replace(seeking=sitting.round))

    def ending_of(self, saved: SavedGame[Any], summary: Summary) -> Ending:
        return Ending("", self._context.newton.clock.now(), *summary)


class SeekingScene(RoundScene):
    has_been_played, shown_seconds = True, None  # so it can't be put back, and has no clock

    def __init__(self, context: Context, game: RayGame, round_: Round) -> None:
        saved = SavedGame("", RAY_CODECS[BLACK_BOX], round_, Source.FRIEND, order=0)
        super().__init__(context, game, Sitting(saved, context.newton.clock, _Keeper(context)))

    def draw_title(self, canvas: Canvas) -> None:
        """It counts markers, since they are what a match goes by."""
        name = name_of(self.context, match_of(self.context).seeker, 66, Font.TITLE)
        markers = ngettext("{count} marker", "{count} markers", len(marked_ports(self.round.clues)))
        draw_title(canvas, name, self.board.words.tally(len(self.round.balls)), markers)

    def on_icon(self, icon: Icon) -> bool:
        if icon is Icon.ASSIST and not self.round.is_over:
            self.say(_("Assist is off in a match."))
            return True
        return super().on_icon(icon)

    def make_review(self) -> Scene:
        from scenes.rays.review.scene import ReviewScene

        par, shareable = Par(self.newton.jobs, self.round.puzzle, None), share_puzzle(self.context, self.round.puzzle)
        return ReviewScene(self.newton, self.style, self.round, par, lambda: shareable)

    def controls(self) -> list[Control]:
        if not self.round.is_over:
            return super().controls()
        swap = Command(_("Go On"), partial(go_on, self.context, match_of(self.context).swapped()), "return")
        return [
            *self.panel_controls(),
            *app_bar(self, self.context.places, [Command(_("Review"), self._review, "r")], [swap]),
        ]

    def draw_panel(self, canvas: Canvas) -> None:
        if not self.round.is_over:
            aim, done = self.board.words.find(), match_of(self.context).done
            if done:
                aim = _("The count to beat: {count}").format(count=count_of(done[0]))
            greeting = "\n".join([aim, _("A marker counts 1, and a missed ball 5.")])
            self.board.draw_advice(canvas, self.press, greeting, shows_legend=not self.panel_controls())
            return
        count = count_of(self.round)
        panel.draw_card(canvas, _("Your count is {count}.").format(count=count), tell_count(self.round))
