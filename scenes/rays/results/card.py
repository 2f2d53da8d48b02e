"""A game of rays in Names: the best for each board, one board's leaders, and shots against par."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import cast

from pygame import Rect

from game.newton.drawing import PAPER, Canvas, Font, Grey
from game.newton.ui import Column, Drawing, Group, Node, Row, Rule, Scene, Table, Text, Tile, _, picker, whole_number
from game.player.records import RECENT, GameRecords
from game.rules.grades import FEWEST_FOR_EXPERT, Grade
from game.rules.kinds import RoundKind
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.games import Result, SavedGame
from scenes.kit import charts
from scenes.kit.app import Contest, Context
from scenes.kit.bars import note
from scenes.kit.text.figures import POINTS, clock_time, short_date

from ..game import RayGame, par_for
from ..play.result import share_round
from ..words.kinds import words_for
from .everyone import at_a_board, contests_of, headings_for
from .ladder import LadderChart

_ROWS = 7
_CHART = Rect(30, 266, 180, 41)


def _grades_of(board: RoundKind) -> list[RoundKind]:
    kinds = [board._replace(grade=grade) for grade in Grade]
    return [*kinds[:-1], kinds[-1]._replace(balls=max(board.balls, FEWEST_FOR_EXPERT))]


class RayCard:
    def __init__(self, context: Context, game: RayGame) -> None:
        self._newton, self._game, self._words = context.newton, game, game.style.words
        self._context, self._places = context, context.places
        self._next_kind = RoundKind.of(context.prefs[game.setup_pref])
        self._picked: RoundKind | None = None
        self._ladder = LadderChart(context, game)

    @property
    def _records(self) -> GameRecords:
        return self._game.records(self._context.player)

    @property
    def _kind(self) -> RoundKind:
        newest = self._records.newest
        return self._picked or (cast(RoundKind, newest.kind) if newest else self._next_kind)

    def _kinds(self) -> list[RoundKind]:
        """The usual ones, the one on show, and then the most played."""
        tables = self._records.tables
        played = cast("list[RoundKind]", sorted(tables, key=lambda kind: -tables[kind].outcomes.total()))
        return list(dict.fromkeys([*self._game.usual_kinds, self._kind, *played, *_grades_of(self._puzzles_board)]))

    @property
    def _puzzles_board(self) -> RoundKind:
        return self._kind if self._kind.is_timed else RoundKind.of(self._game.setup_pref.default)

    def _name(self, kind: RoundKind) -> str:
        return words_for(kind, self._words).name(self._game.usual_kinds[0])

    def summary(self) -> str:
        records = self._records
        won = sum(table.outcomes[Finish.WIN] for table in records.tables.values())
        line = _("{played:,} played, {won:,} won")
        if records.assisted:
            line = _("{played:,} played, {won:,} won, {assisted:,} assisted")
        return line.format(played=records.played, won=won, assisted=records.assisted)

    def view(self) -> Node:
        kinds = sorted(self._kinds(), key=lambda kind: (kind.is_timed, not kind.tells_count, kind))
        names = {kind: self._name(kind) for kind in kinds}
        pick = picker(
            self._newton, _("Best five with"), names, self._kind, partial(setattr, self, "_picked"), height=19
        )
        totals = self._puzzles_table() if self._kind.is_timed else self._boards_table()
        progress = self._ladder.view() if self._kind.is_timed else self._progress()
        best = Column([pick, self._leaders()], at=Rect(8, 158, 224, 84))
        return Group([totals, charts.rule_at(156), best, charts.rule_at(243), progress])

    def _leaders(self) -> Node:
        table = self._records.table(self._kind)
        if not (table.most_points or table.fewest_turns):
            return note(_("No record yet."), 198)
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
        return Tile(figure, partial(self._places.review, result), face=face, state=when, height=13)

    def contests(self) -> list[Contest]:
        boards = sorted(kind for kind in self._kinds() if not kind.is_timed)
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
        return kind, how.format(facts=", ".join(facts))

    def review(self, saved: SavedGame[Round]) -> Scene:
        from ..review.scene import ReviewScene

        shareable = partial(share_round, self._context, self._game, saved, saved.round)
        return ReviewScene(self._newton, self._game.style, saved.round, par_for(saved.round, saved.ending), shareable)

    def _puzzles_table(self) -> Node:
        """A row for each grade, with the number of balls that has been solved most."""
        rows = []
        for usual in _grades_of(self._kind):
            kinds = [usual, *(each for each in self._kinds() if each._replace(balls=usual.balls) == usual)]
            kind = max(kinds, key=lambda each: self._records.table(each).first_wins)
            table = self._records.table(kind)
            best = clock_time(table.fewest_turns[0].seconds) if table.fewest_turns else "-"
            rows.append((self._name(kind), [whole_number(table.first_wins) if table.first_wins else "-", best]))
        return Table((_("Puzzles"), _("Solved"), _("Best time")), rows, (42, 58), 19, at=Rect(10, 55, 220, 100))

    def _boards_table(self) -> Node:
        game, rows, newest = self._game, [], []
        for number, kind in enumerate(sorted([kind for kind in self._kinds() if not kind.is_timed][:_ROWS])):
            table = self._records.table(kind)
            rows.append((self._name(kind), at_a_board(game, kind, self._words.shots, self._context.player.records)))
            if any(map(self._records.is_newest, table.fewest_turns[:1] + table.most_points[:1])):
                newest.append(number)
        widths = (34, 42, 66) if game.keeps_points else (24, 38, 58)  # "memory" needs the room
        return Table(("", *headings_for(game)), rows, widths, 12, marked=newest, at=Rect(6, 57, 228, 96))

    def _progress(self) -> Node:
        wins = [(each.ending.turns, each.ending.par) for each in self._records.recent_wins if each.ending.par]
        heading, line = Text(self._words.against_par(), Font.BOLD), Rect(12, 246, 216, 12)
        if not wins:
            return Group([heading, note(_("Win unaided to start this chart."), 276)], at=line)
        over = sum(turns - par for turns, par in wins) / len(wins)
        gap = _("{gap:.1f} under, on average") if over < 0 else _("{gap:.1f} over, on average")
        average = Text(gap.format(gap=abs(over)) if round(over, 1) else _("level, on average"), align="right")
        return Group([Row([heading, average], at=line), _against_par(wins)])


def _against_par(wins: Sequence[tuple[int, int]]) -> Node:
    """A bar for each recent win's shots, with a notch at its par."""
    top = 2 * ceil(max(map(max, wins)) / 2)
    notches = [
        Rect(place.x, _CHART.bottom - 1 - round(par / top * (_CHART.height - 1)), place.width, 2)
        for place, (_turns, par) in zip(charts.bar_places(_CHART, RECENT), wins, strict=False)
    ]
    levels = {half * top // 2: _CHART.bottom - 1 - half * (_CHART.height - 1) // 2 for half in (2, 1, 0)}

    def paint(canvas: Canvas, box: Rect) -> None:
        canvas.fill(Rect(box.x - 2, box.y, 1, box.height))
        for y in levels.values():
            canvas.grey(Rect(box.x, y, box.width, 1), Grey.LIGHT)
        charts.draw_bars(canvas, box, [turns / top for turns, _par in wins], [], RECENT)
        for notch in notches:
            canvas.fill(notch.inflate(0, 2), PAPER)
            canvas.fill(notch)

    scale = [Text(str(shots), align="right", at=Rect(_CHART.x - 24, y - 7, 20, 12)) for shots, y in levels.items()]
    figures = "; ".join(_("{shots}, par {par}", shots=turns, par=par) for turns, par in wins)
    tag = Rect(notches[-1].right + 1, min(notches[-1].y - 5, _CHART.bottom - 13), 22, 12)
    par = Group([Text(_("par"), align="centre")], ground=partial(Canvas.fill, colour=PAPER), at=tag)
    return Group([*scale, Drawing(paint, label=figures, at=_CHART), par])
