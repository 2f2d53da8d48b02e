"""A game of rays in Names: the best for each kind of game and puzzle, one kind's leaders, and progress."""

from collections.abc import Iterable
from functools import partial
from typing import cast

from pygame import Rect

from game.newton.ui import (
    Column,
    Group,
    Node,
    Row,
    Rule,
    Scene,
    Scroll,
    Table,
    Text,
    Tile,
    _,
    picker,
)
from game.player.records import GameRecords
from game.rules.kinds import RoundKind
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.games import Result, SavedGame, Source
from scenes.kit import charts
from scenes.kit.app import Contest, Context
from scenes.kit.bars import note
from scenes.kit.text.figures import POINTS, clock_time, short_date

from ..course.course import Course
from ..game import RayGame, par_for
from ..play.result import share_round
from ..words.kinds import words_for
from .everyone import at_a_board, contests_of, headings_for
from .progress import progress_view

_ROWS = 6  # with more, the table scrolls


class RayCard:
    def __init__(self, context: Context, game: RayGame, course: Course) -> None:
        self._newton, self._game, self._words = context.newton, game, game.style.words
        self._context = context
        self._picked: RoundKind | None = None
        self._course, self._scroll = course, Scroll()

    @property
    def _records(self) -> GameRecords:
        return self._game.records(self._context.player)

    @property
    def _kind(self) -> RoundKind:
        newest = self._records.newest
        return self._picked or (
            cast(RoundKind, newest.kind) if newest else RoundKind.of(self._context.prefs[self._game.setup_pref])
        )

    def _kinds(self) -> list[RoundKind]:
        played = cast("Iterable[RoundKind]", self._records.tables)
        kinds = {*played, self._kind, *self._game.usual_kinds}
        return sorted(kinds, key=lambda kind: (kind.is_timed, kind.grade, not kind.tells_count, kind))

    def _name(self, kind: RoundKind) -> str:
        return words_for(kind, self._words).name(self._game.usual_kinds[0])

    def summary(self) -> str:
        outcomes = self._records.outcomes
        line = _("{played:,} played: {won:,} won, {lost:,} lost")
        return line.format(played=outcomes.total(), won=outcomes[Finish.WIN], lost=outcomes[Finish.LOSS])

    def view(self) -> Node:
        names = {kind: self._name(kind) for kind in self._kinds()}
        pick = picker(
            self._newton, _("Best five with"), names, self._kind, partial(setattr, self, "_picked"), height=19
        )
        best = Column([pick, self._leaders()], at=Rect(8, 143, 224, 84))
        waiting = self._context.player.waiting(self._game.style.rules.name)
        progress = progress_view(self._records, waiting, self._words, self._course)
        return Group([self._table(), charts.rule_at(142), best, charts.rule_at(229), progress])

    def _leaders(self) -> Node:
        table = self._records.table(self._kind)
        if not (table.most_points or table.fewest_turns):
            return note(_("No record yet."), 184)
        points = [self._leader(each, POINTS(each.ending.points)) for each in table.most_points]
        shots = [
            self._leader(
                each, clock_time(each.seconds) if self._kind.is_timed else self._words.shots(each.ending.turns)
            )
            for each in table.fewest_turns
        ]
        return Row([Column(leaders, width=108) for leaders in (points, shots) if leaders], gap=4, pad=(2, 0))

    def _leader(self, result: Result, figure: str) -> Node:
        """A record, underlined because a tap reviews its game."""
        when, width = short_date(result.ending.date), self._newton.canvas.width_of(figure)
        line = Row([Text(figure), Text(when, align="right")], pad=(2, 0), is_inverted=self._records.is_newest(result))
        face = Column([line, Row([Rule(width=width)], pad=(2, 0))])
        return Tile(figure, partial(self._context.places.review, result), face=face, state=when, height=13)

    def contests(self) -> list[Contest]:
        boards = [kind for kind in self._kinds() if not kind.is_timed]
        return contests_of(self._game, boards, self._newton.today)

    def describe(self, result: Result) -> tuple[str, str]:
        ending = result.ending
        facts = [self._words.shots(ending.turns), clock_time(result.seconds)]
        if cast(RoundKind, result.kind).is_timed:
            facts = facts[1:]
        elif self._game.keeps_points:
            facts.insert(0, POINTS(ending.points))
        how = _("Won: {facts}") if ending.finish is Finish.WIN else _("Lost: {facts}")
        kind = _("daily, {day}", day=short_date(result.day)) if result.day else self._name(cast(RoundKind, result.kind))
        how = how.format(facts=", ".join(facts))
        return kind, _("{how}, as practice", how=how) if result.source is Source.PRACTICE else how

    def review(self, saved: SavedGame[Round]) -> Scene:
        from ..review.scene import ReviewScene

        shareable = partial(share_round, self._context, self._game, saved, saved.round)
        return ReviewScene(self._newton, self._game.style, saved.round, par_for(saved.round, saved.ending), shareable)

    def _table(self) -> Node:
        """The most played come first."""
        game, records, rows, newest = self._game, self._records, [], []
        kinds = sorted(
            self._kinds(), key=lambda kind: (kind not in records.tables, -records.table(kind).outcomes.total())
        )
        for number, kind in enumerate(kinds[: max(_ROWS, len(records.tables))]):
            table = records.table(kind)
            rows.append((self._name(kind), at_a_board(game, kind, self._context.player.records)))
            if any(map(records.is_newest, table.fewest_turns[:1] + table.most_points[:1])):
                newest.append(number)
        headings, scroll = ("", _("Unaided"), *headings_for(game)[1:]), self._scroll if rows[_ROWS:] else None
        return Table(headings, rows, (50, 42, 48), 12, scroll, newest, at=Rect(6, 56, 228, 12 * (_ROWS + 1)))
