"""A game of rays in Names: the best for each board, one board's leaders, and shots against par."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil
from typing import cast

from pygame import Rect

from game.newton.drawing import PAPER, Canvas, Font, Grey
from game.newton.ui import Control, Frameless, Scene, _, picker, whole_number
from game.player.records import RECENT
from game.rules.grades import Grade
from game.rules.kinds import RoundKind
from game.rules.round import Round
from game.saves.codec import Finish
from game.saves.games import Result, SavedGame
from scenes.kit import charts
from scenes.kit.app import Contest, Context
from scenes.kit.text.dates import short_date
from scenes.kit.text.figures import POINTS, clock_time

from .contests import contests_of
from .game import Par, RayGame
from .kinds import words_for
from .play.result import result_line
from .print.routes import share_puzzle

_ROWS = 7
_CHART = Rect(30, 266, 180, 41)


def _grades_of(board: RoundKind) -> list[RoundKind]:
    return [board._replace(grade=number) for number in range(1, len(Grade) + 1)]


@dataclass(eq=False, repr=False)
class _Leader(Frameless):
    """A record, underlined because a tap reviews its game."""

    when: str
    is_newest: bool

    @property
    def face(self) -> Rect:
        return self.rect

    def paint(self, canvas: Canvas) -> None:
        line = Rect(self.rect.x + 2, self.rect.y, self.rect.width - 4, 12)
        canvas.fill(self.rect, PAPER)
        figure = canvas.text(self.label, line)
        canvas.text(self.when, line, align="right")
        canvas.grey(Rect(figure.x, line.bottom, figure.width, 1), Grey.MIDDLE)
        if self.is_newest:
            canvas.invert(line.inflate(4, 0))


class RayCard:
    def __init__(self, context: Context, game: RayGame) -> None:
        self._newton, self._game, self._words = context.newton, game, game.style.words
        self._records, self._places = game.records(context.player), context.places
        self._context = context
        self._next_kind = RoundKind.of(context.prefs[game.setup_pref])
        self._picked: RoundKind | None = None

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

    def controls(self) -> list[Control]:
        names = {
            kind: self._name(kind)
            for kind in sorted(self._kinds(), key=lambda kind: (kind.is_timed, not kind.tells_count, kind))
        }
        table = self._records.table(self._kind)
        points = [(each, POINTS(each.ending.points)) for each in table.most_points]
        shots = [(each, self._words.shots(each.ending.turns)) for each in table.fewest_turns]
        if self._kind.is_timed:
            shots = [(each, clock_time(each.seconds)) for each in table.fewest_turns]
        return [
            picker(self._newton, Rect(8, 158, 224, 19), _("Best five with"), names, self._kind, self._pick),
            *self._leaders(10, points),
            *self._leaders(122 if points else 10, shots),
        ]

    def _leaders(self, left: int, leaders: list[tuple[Result, str]]) -> Iterator[Control]:
        for number, (result, figure) in enumerate(leaders):
            rect, review = Rect(left, 177 + 13 * number, 108, 13), partial(self._places.review, result)
            yield _Leader(rect, figure, review, short_date(result.ending.date), self._records.is_newest(result))

    def contests(self) -> list[Contest]:
        boards = sorted(kind for kind in self._kinds() if not kind.is_timed)
        return contests_of(self._game, boards, self._newton.clock.now().date())

    def describe(self, result: Result) -> tuple[str, str]:
        ending = result.ending
        facts = [self._words.shots(ending.turns), clock_time(result.seconds)]
        if cast(RoundKind, result.kind).is_timed:
            facts = facts[1:]
        elif self._game.keeps_points:
            facts.insert(0, POINTS(ending.points))
        how = _("Won: {facts}") if ending.finish is Finish.WIN else _("Lost: {facts}")
        kind = (
            _("daily, {day}").format(day=short_date(result.day))
            if result.day
            else self._name(cast(RoundKind, result.kind))
        )
        return kind, how.format(facts=", ".join(facts))

    def review(self, saved: SavedGame[Round]) -> Scene:
        from .review.scene import ReviewScene

        assert saved.ending
        par = Par(self._newton.jobs, saved.round.puzzle, saved.ending.par)
        line = partial(result_line, self._game, saved, self._context.player)
        shareable = share_puzzle(self._context, saved.round.puzzle, line)
        return ReviewScene(self._newton, self._game.style, saved.round, par, lambda: shareable)

    def _pick(self, kind: RoundKind) -> None:
        self._picked = kind

    def draw(self, canvas: Canvas) -> None:
        (self._draw_puzzles if self._kind.is_timed else self._draw_overview)(canvas)
        charts.draw_rule(canvas, 156)
        table = self._records.table(self._kind)
        if not (table.most_points or table.fewest_turns):
            canvas.text(_("No record yet."), Rect(12, 198, 216, 12), align="centre")
        charts.draw_rule(canvas, 243)
        self._draw_progress(canvas)

    def _draw_puzzles(self, canvas: Canvas) -> None:
        rows = [(_("Puzzles"), _("Solved"), _("Best time"))]
        for kind in _grades_of(self._kind):
            table = self._records.table(kind)
            best = clock_time(table.fewest_turns[0].seconds) if table.fewest_turns else "-"
            rows.append((self._name(kind), whole_number(table.first_wins) if table.first_wins else "-", best))
        for number, (name, solved, best) in enumerate(rows):
            y, font = 60 + 22 * number, Font.PLAIN if number else Font.BOLD
            canvas.text(name, Rect(12, y, 116, 12), font)
            canvas.text(solved, Rect(128, y, 42, 12), font, "right")
            canvas.text(best, Rect(170, y, 58, 12), font, "right")

    def _draw_overview(self, canvas: Canvas) -> None:
        has_points = self._game.keeps_points
        edges = (8, 90, 124, 166, 232) if has_points else (8, 112, 136, 174, 232)  # "memory" needs the room

        def row(y: int, cells: list[str], font: Font) -> None:
            for number, (text, (left, right)) in enumerate(zip(cells, pairwise(edges), strict=True)):
                canvas.text(text, Rect(left, y, right - left, 12), font, "right" if number else "left")

        row(56, ["", _("Won"), _("Score") if has_points else _("Time"), _("Fewest")], Font.BOLD)
        for number, kind in enumerate(sorted([kind for kind in self._kinds() if not kind.is_timed][:_ROWS])):
            table, y = self._records.table(kind), 69 + 12 * number
            fewest, highest = next(iter(table.fewest_turns), None), next(iter(table.most_points), None)
            middle = str(highest.ending.points) if highest else clock_time(fewest.seconds) if fewest else "-"
            turns = self._words.shots(fewest.ending.turns) if fewest else "-"
            row(y, [self._name(kind), str(table.outcomes[Finish.WIN] or "-"), middle, turns], Font.PLAIN)
            if any(best and self._records.is_newest(best) for best in (fewest, highest)):
                canvas.invert(Rect(6, y, 228, 12))

    def _draw_progress(self, canvas: Canvas) -> None:
        """A bar for each recent win's shots, with a notch at its par."""
        wins = [each.ending for each in self._records.recent_wins if each.ending.par]
        heading = Rect(12, 246, 216, 12)
        canvas.text(self._words.against_par(), heading, Font.BOLD)
        if not wins:
            canvas.text(_("Win unaided to start this chart."), heading.move(0, 30), align="centre")
            return
        over = sum(each.turns - (each.par or 0) for each in wins) / len(wins)
        gap = _("{gap:.1f} under, on average") if over < 0 else _("{gap:.1f} over, on average")
        canvas.text(gap.format(gap=abs(over)) if round(over, 1) else _("level, on average"), heading, align="right")
        top = 2 * ceil(max(max(each.turns, each.par or 0) for each in wins) / 2)
        charts.draw_scale(canvas, _CHART, top)
        charts.draw_bars(canvas, _CHART, [each.turns / top for each in wins], [], RECENT)
        for place, each in zip(charts.bar_places(_CHART, RECENT), wins, strict=False):
            y = _CHART.bottom - 1 - round((each.par or 0) / top * (_CHART.height - 1))
            canvas.fill(Rect(place.x, y - 1, place.width, 4), PAPER)
            canvas.fill(Rect(place.x, y, place.width, 2))
        label = Rect(place.right + 1, min(y - 5, _CHART.bottom - 13), 22, 12)
        canvas.fill(label, PAPER)
        canvas.text(_("par"), label, align="centre")
