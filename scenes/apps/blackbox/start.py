"""Black Box's start screen."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font
from game.newton.ui import Button, Choice, Control, Link, Phrase, _
from game.player.records import Table
from game.rules.kinds import RoundKind
from game.rules.puzzle import Setup, balls_on
from game.rules.rays import BLACK_BOX
from game.saves.codec import Finish
from game.saves.ray_prefs import BLACK_BOX_SETUP
from scenes.kit.bars import draw_note
from scenes.rays.kinds import words_for
from scenes.rays.settings import BoardSettings
from scenes.rays.start import SETTINGS, StartScene

_DAILY = Rect(76, STATUS.y, 142, STATUS.height)


class BlackBoxStart(StartScene):
    tagline = Phrase("Fire rays. Watch where they go. Find the balls.")

    def choices(self) -> list[Control]:
        controls: list[Control] = []
        for place, kind in enumerate(self.game.usual_kinds):
            setup, label = Setup(BLACK_BOX, kind.rows, kind.cols, kind.balls), str(kind.balls)
            pick = partial(self.context.prefs.set, BLACK_BOX_SETUP, setup)
            controls.append(Choice(Rect(18 + 29 * place, 201, 29, 29), label, pick, setup == self.setup, key=label))
        controls.append(Button(SETTINGS.move(-35, 0), _("Custom..."), self._customise, key="c"))
        controls.append(Button(SETTINGS.move(37, 0), _("For Two"), self._offer_match, key="m"))
        if balls := self._balls_in_waiting_daily:
            label = _("Today's puzzle: {balls} balls").format(balls=balls)
            controls.append(Link(_DAILY, label, self.context.places.show_dates))
        return controls

    @property
    def _balls_in_waiting_daily(self) -> int:
        """The balls in today's puzzle; 0 if it has been played, or if the player has yet to win with so many."""
        player, today = self.context.player, self.newton.clock.now().date()
        tables = cast("dict[RoundKind, Table]", self.game.records(player).tables)
        most_won = max((kind.balls for kind, table in tables.items() if table.outcomes[Finish.WIN]), default=0)
        is_waiting = player.has_records and today not in player.records.days
        return balls_on(today) if is_waiting and balls_on(today) <= most_won else 0

    def pulse(self) -> Hashable:
        return super().pulse(), self._balls_in_waiting_daily

    def _offer_match(self) -> None:
        from .match.terms import TermsSlip

        self.newton.navigator.cover(TermsSlip(self.context))

    def _customise(self) -> None:
        self.newton.navigator.cover(BoardSettings(self.context, self.game, _("Custom Board"), {}))

    def draw_choices(self, canvas: Canvas) -> None:
        setup = self.setup
        draw_note(canvas, _("Balls to hide"), 187, Font.BOLD)
        is_classic, kind = setup == BLACK_BOX_SETUP.default, RoundKind.of(setup)
        notes = [_("The classic game.") if is_classic else words_for(kind, self.game.style.words).board()]
        if leaders := self.game.leaders(self.context.player, kind):
            notes.append(_("Your best: {points}").format(points=leaders[0].ending.points))
        draw_note(canvas, " ".join(notes), 258)
