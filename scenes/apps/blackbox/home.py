"""Black Box's home, which also has the daily puzzle and the match for two."""

from functools import partial
from typing import cast

from game.newton.ui import Button, Link, _, ngettext
from game.player.records import Table
from game.rules.kinds import RoundKind
from game.rules.puzzle import balls_on
from game.saves.codec import Finish
from game.saves.games import Source
from game.saves.matches import MATCH
from scenes.kit.home import Lead
from scenes.rays.home import RayHome


class BlackBoxHome(RayHome):
    def own_lead(self) -> Lead | None:
        """The daily leads for a player who has a streak, or has won with so many balls."""
        records, today = self.context.player.records, self.newton.clock.now().date()
        if self.context.prefs[MATCH]:
            return self.going_on(_("A Match for Two"))
        tables = cast("dict[RoundKind, Table]", self.game.records(self.context.player).tables)
        most_won = max((kind.balls for kind, table in tables.items() if table.outcomes[Finish.WIN]), default=0)
        streak = records.streak(today)
        if today in records.days or not (streak or balls_on(today) <= most_won):
            return None
        about = self.game.style.words.find(balls_on(today))
        if streak:
            about = " ".join([about, ngettext("Streak: {count} day.", "Streak: {count} days.", streak)])
        return Lead(Button(_("Today's Puzzle"), self._play_daily, "return", name="daily"), about)

    def links(self, lead: Lead | None) -> list[Link]:
        daily = [] if lead and lead.button.name == "daily" else [Link(_("Today's Puzzle"), self._play_daily, "y")]
        puzzles, custom = super().links(lead)
        return [*daily, puzzles, Link(_("For Two"), self._offer_match, "m"), custom]

    def _play_daily(self) -> None:
        from game.solver.deals.daily import daily_puzzle

        places, today = self.context.places, self.newton.clock.now().date()
        if today in self.context.player.records.days:
            places.show_dates()
        else:
            self.newton.jobs.start(
                self, daily_puzzle(today), partial(places.open_puzzle, source=Source.DAILY, day=today)
            )

    def _offer_match(self) -> None:
        from .match.between import TermsSlip

        if match := self.context.prefs[MATCH]:
            self.context.places.hand_over(match)
        else:
            TermsSlip(self.context).show()
