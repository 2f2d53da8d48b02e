"""The ways to compare everyone at a game of rays."""

from datetime import date
from functools import partial
from typing import cast

from game.newton.ui import _
from game.player.records import DayMark, Records, Table
from game.rules.grades import Grade
from game.rules.kinds import RoundKind
from game.rules.rays import BLACK_BOX
from game.saves.codec import Finish
from scenes.kit.app import Contest
from scenes.kit.text.figures import clock_time

from ..game import RayGame
from ..words.kinds import words_for
from ..words.outcomes import GRADES

_HARD = (Grade.HARD, Grade.EXPERT)


def headings_for(game: RayGame) -> tuple[str, str, str]:
    return _("Won"), _("Score") if game.keeps_points else _("Time"), _("Fewest")


def at_a_board(game: RayGame, kind: RoundKind, records: Records) -> list[str]:
    table = records.games[game.style.rules.name].table(kind)
    if not table.fewest_turns:
        return [str(table.outcomes[Finish.WIN] or "-"), "-", "-"]
    fewest = table.fewest_turns[0]
    middle = str(table.most_points[0].ending.points) if table.most_points else clock_time(fewest.seconds)
    return [str(table.outcomes[Finish.WIN]), middle, "-" if kind.is_timed else str(fewest.ending.turns)]


def contests_of(game: RayGame, kinds: list[RoundKind], today: date) -> list[Contest]:
    """One for each of `kinds`, one for the puzzles, and for Black Box first of all the daily."""
    words, name = game.style.words, game.style.rules.name

    def at_puzzles(records: Records) -> list[str]:
        tables = cast("dict[RoundKind, Table]", records.games[name].tables)
        solved = [
            sum(table.first_wins for kind, table in tables.items() if kind.grade in grades)
            for grades in (GRADES, _HARD)
        ]
        return [*(str(count or "-") for count in solved), str(records.games[name].ladder.rung)]

    def at_the_daily(records: Records) -> list[str]:
        first_go = records.days.get(today)
        score = str(first_go.result.ending.points) if first_go else "-"
        if first_go and first_go.result.assisted:
            score = _("{score}, help", score=score)
        solved = sum(each.mark is not DayMark.MISSED for each in records.days.values())
        return [score, str(records.streak(today) or "-"), str(solved or "-")]

    boards = [
        Contest(words_for(kind, words).name(game.usual_kinds[0]), headings_for(game), partial(at_a_board, game, kind))
        for kind in kinds
    ]
    daily = Contest(_("The daily game"), (_("Today"), _("Streak"), _("Solved")), at_the_daily)
    return [
        *([daily] if game.style.rules == BLACK_BOX else []),
        *boards,
        Contest(_("Puzzles solved"), (_("Solved"), _("Hard+"), _("Rung")), at_puzzles),
    ]
