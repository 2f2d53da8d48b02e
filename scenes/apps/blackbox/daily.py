"""The daily game, as Black Box's home offers it."""

from functools import partial
from typing import cast

from game.newton.ui import Button, Icon, _, joined, ngettext
from game.player.records import Table
from game.rules.kinds import RoundKind
from game.rules.puzzle import balls_on
from game.saves.codec import Finish
from game.saves.games import Source
from scenes.kit.app import Context
from scenes.kit.home import Lead
from scenes.rays.game import RayGame


def daily_lead(context: Context, game: RayGame) -> Lead | None:
    """It leads for a player who has a streak, or has won with so many balls."""
    records, today = context.player.records, context.newton.today
    tables = cast("dict[RoundKind, Table]", game.records(context.player).tables)
    most_won = max((kind.balls for kind, table in tables.items() if table.outcomes[Finish.WIN]), default=0)
    if today in records.days or not (records.streak(today) or balls_on(today) <= most_won):
        return None
    return Lead(
        Button(_("Today's Game"), partial(play_daily, context), "return"), game.style.words.find(balls_on(today))
    )


def daily_standing(context: Context) -> str:
    """Nothing, for someone who has never played one."""
    records, today = context.player.records, context.newton.today
    streak, is_done = records.streak(today), today in records.days
    days = ngettext("Streak: {count} day.", "Streak: {count} days.", streak) if streak else ""
    return joined(days, _("Today's is done.") if is_done else _("Today's is open.")) if records.days else ""


def play_daily(context: Context) -> None:
    from game.solver.deals.daily import daily_puzzle

    places, today = context.places, context.newton.today
    if today in context.player.records.days:
        places.show_accessory(Icon.DATES)
    else:
        context.newton.navigator.top.work_on(
            daily_puzzle(today), partial(places.open_puzzle, source=Source.DAILY, day=today)
        )
