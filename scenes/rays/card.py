"""A game of rays in Names: the best for each board, one board's leaders, and shots against par."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pygame import Rect

from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.ui.controls import Control
from game.newton.ui.lists import picker
from game.player.records import RECENT
from game.saves.codec import Finish
from game.saves.games import Result
from game.saves.ray_games import BoardKind

from ..parts import charts
from ..words.figures import clock_time, counted, sentence

if TYPE_CHECKING:
    from .program import RayProgram

Kind = Any

_ROWS, _MOST_KINDS = 7, 30
_CHART = Rect(12, 263, 198, 43)


class RayCard:
    def __init__(self, program: RayProgram) -> None:
        self._program, self._style = program, program.style
        self._records = program.kit.player.records.games[self._style.rules.name]
        self._picked: Kind | None = None

    @property
    def _kind(self) -> Kind:
        setup, newest = self._program.setup, self._records.newest
        return self._picked or (newest.kind if newest else BoardKind.of(setup, from_memory=False))

    def _kinds(self, most: int) -> list[Kind]:
        """The usual ones, the one on show, and then the most played."""
        tables = self._records.tables
        played = sorted(tables, key=lambda kind: -tables[kind].outcomes.total())
        return sorted(list(dict.fromkeys([*self._program.usual_kinds, self._kind, *played]))[:most])

    def _name(self, kind: Kind) -> str:
        rows, cols, balls, from_memory = kind
        is_usual = (rows, cols) == self._program.usual_kinds[0][:2]
        name = counted(balls, self._style.ball) if is_usual else f"{balls} on {rows}\xd7{cols}"
        return f"{name}, memory" if from_memory else name

    def summary(self) -> str:
        records = self._records
        won = sum(table.outcomes[Finish.WIN] for table in records.tables.values())
        assisted = f", {records.assisted:,} assisted" if records.assisted else ""
        return f"{records.played:,} played, {won:,} won{assisted}"

    def controls(self) -> list[Control]:
        kinds = self._kinds(_MOST_KINDS)

        def pick(place: int) -> None:
            self._picked = kinds[place]

        names = [self._name(kind) for kind in kinds]
        return [
            picker(
                self._program.kit.newton,
                Rect(8, 158, 224, 19),
                "Best five with",
                dict(enumerate(names)),
                kinds.index(self._kind),
                pick,
            )
        ]

    def draw(self, canvas: Canvas) -> None:
        self._draw_overview(canvas)
        charts.draw_rule(canvas, 156)
        table = self._program.table(self._kind)
        if self._program.keeps_points:
            self._draw_leaders(canvas, 12, [(each, counted(each.ending.points, "point")) for each in table.most_points])
        shots = [(each, counted(each.ending.turns, self._style.shot, self._style.shots)) for each in table.fewest_turns]
        self._draw_leaders(canvas, 124 if self._program.keeps_points else 12, shots)
        if not (table.most_points or shots):
            canvas.text("No record yet.", Rect(12, 198, 216, 12), align="centre")
        charts.draw_rule(canvas, 242)
        self._draw_progress(canvas)

    def _draw_overview(self, canvas: Canvas) -> None:
        has_points = self._program.keeps_points

        def row(y: int, cells: tuple[str, str, str, str], font: Font) -> None:
            places = ((12, 62), (72, 42), (114, 52), (166, 62))
            if not has_points:  # leaves room for a board that was played from memory
                places = ((12, 104), (116, 24), (140, 38), (178, 50))
            for number, (text, (left, width)) in enumerate(zip(cells, places, strict=True)):
                canvas.text(text, Rect(left, y, width, 12), font, "right" if number else "left")

        row(56, ("", "Won", "Score" if has_points else "Time", "Fewest"), Font.BOLD)
        for number, kind in enumerate(self._kinds(_ROWS)):
            table, y = self._program.table(kind), 69 + 12 * number
            fewest, highest = next(iter(table.fewest_turns), None), next(iter(table.most_points), None)
            middle = str(highest.ending.points) if highest else clock_time(fewest.seconds) if fewest else "-"
            turns = counted(fewest.ending.turns, self._style.shot, self._style.shots) if fewest else "-"
            row(y, (self._name(kind), str(table.outcomes[Finish.WIN] or "-"), middle, turns), Font.PLAIN)
            if any(best and self._records.is_newest(best) for best in (fewest, highest)):
                canvas.invert(Rect(10, y, 220, 12))

    def _draw_leaders(self, canvas: Canvas, left: int, leaders: list[tuple[Result, str]]) -> None:
        for number, (result, figure) in enumerate(leaders):
            line, date = Rect(left, 178 + 12 * number, 104, 12), result.ending.date
            canvas.text(figure, line)
            canvas.text(f"{date.day} {date:%b}", line, align="right")
            if self._records.is_newest(result):
                canvas.invert(line.inflate(4, 0))

    def _draw_progress(self, canvas: Canvas) -> None:
        """A bar for each recent win's shots, with a notch at its par."""
        wins = [each.ending for each in self._records.recent_wins if each.ending.par]
        heading = Rect(12, 246, 216, 12)
        canvas.text(f"{sentence(self._style.shots)} against par", heading, Font.BOLD)
        if not wins:
            canvas.text("Win unaided to start this chart.", heading.move(0, 30), align="centre")
            return
        over = sum(each.turns - (each.par or 0) for each in wins) / len(wins)
        gap = f"{abs(over):.1f} {'under' if over < 0 else 'over'}" if round(over, 1) else "level"
        canvas.text(f"{gap}, on average", heading, align="right")
        top = max(max(each.turns, each.par or 0) for each in wins)
        charts.draw_bars(canvas, _CHART, [each.turns / top for each in wins], [], RECENT)
        for place, each in zip(charts.bar_places(_CHART, RECENT), wins, strict=False):
            y = _CHART.bottom - 1 - round((each.par or 0) / top * (_CHART.height - 1))
            canvas.fill(Rect(place.x, y, place.width, 2))
        canvas.text("par", Rect(place.right + 3, min(y - 5, _CHART.bottom - 13), 16, 12))
