"""Black Box's start screen."""

from collections.abc import Hashable
from functools import partial
from typing import cast

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import Button, Choice, Link, Node, Nodes, Phrase, Row, _, chosen
from game.player.records import Table
from game.rules.kinds import RoundKind
from game.rules.puzzle import Setup, balls_on
from game.rules.rays import BLACK_BOX
from game.saves.codec import Finish
from game.saves.ray_prefs import BLACK_BOX_SETUP
from scenes.kit.bars import note
from scenes.rays.kinds import words_for
from scenes.rays.settings import BoardSettings
from scenes.rays.start import StartScene, settings_row


class BlackBoxStart(StartScene):
    tagline = Phrase("Fire rays. Watch where they go. Find the balls.")

    def choices(self) -> Nodes:
        setup, kind = self.setup, RoundKind.of(self.setup)
        is_classic = setup == BLACK_BOX_SETUP.default
        notes = [_("The classic game.") if is_classic else words_for(kind, self.game.style.words).board()]
        if leaders := self.game.leaders(self.context.player, kind):
            notes.append(_("Your best: {points}").format(points=leaders[0].ending.points))
        return [
            note(_("Balls to hide"), 187, Font.BOLD),
            Row([*map(self._choice, self.game.usual_kinds)], at=Rect(18, 201, 204, 29)),
            settings_row(Button(_("Custom..."), self._customise, "c"), Button(_("For Two"), self._offer_match, "m")),
            note(" ".join(notes), 258),
        ]

    def _choice(self, kind: RoundKind) -> Node:
        setup, label = Setup(BLACK_BOX, kind.rows, kind.cols, kind.balls), str(kind.balls)
        pick = partial(self.context.prefs.set, BLACK_BOX_SETUP, setup)
        return Choice(label, pick, label, state=chosen(setup == self.setup), width=29)

    def offer(self) -> Node | None:
        label = _("Today's puzzle: {balls} balls").format(balls=(balls := self._balls_in_waiting_daily))
        return Link(label, self.context.places.show_dates, width=142) if balls else None

    @property
    def _balls_in_waiting_daily(self) -> int:
        """The balls in today's puzzle; 0 if it has been played, or if the player has yet to win with so many."""
        player, today = self.context.player, self.newton.clock.now().date()
        tables = cast("dict[RoundKind, Table]", self.game.records(player).tables)
        most_won = max((kind.balls for kind, table in tables.items() if table.outcomes[Finish.WIN]), default=0)
        is_waiting = player.has_records and today not in player.records.days
        return balls_on(today) if is_waiting and balls_on(today) <= most_won else 0

    def pulse(self) -> Hashable:
        return self._balls_in_waiting_daily

    def _offer_match(self) -> None:
        from .match.between import TermsSlip

        self.newton.navigator.cover(TermsSlip(self.context))

    def _customise(self) -> None:
        self.newton.navigator.cover(BoardSettings(self.context, self.game, _("Custom Board"), {}))
