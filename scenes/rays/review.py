"""Stepping through a finished game of rays."""

from __future__ import annotations

from collections.abc import Hashable
from math import log
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import Point
from game.newton.ui.bars import Command, draw_title
from game.player.match import Match
from game.rules.grid import Port
from game.rules.rays import marked_ports, trace
from game.rules.round import Round
from game.solver.review import Review

from ..board.geometry import Geometry
from ..board.view import BoardView
from ..pages.paged import PagedScene
from ..parts import charts, panel
from ..parts.sharing import Shareable, copy
from ..words.figures import counted, quantity, sentence

if TYPE_CHECKING:
    from .program import RayProgram

_CHART = Rect(panel.CARD.right - 62, panel.CARD.y + 3, 62, panel.CARD.height - 5)
_WORDS = Rect(panel.CARD.topleft, (panel.CARD.width - 66, panel.CARD.height))


class ReviewScene(PagedScene):
    """Page 0 sums up; page N is shot N; a twin, if there is one, comes last."""

    def __init__(self, program: RayProgram, match: Match[Round]) -> None:
        super().__init__(program.kit.newton)
        self._program, self._style, self._match, self._round = program, program.style, match, match.round
        self.view = BoardView(self.newton.canvas, Geometry(match.round.setup.rows, match.round.setup.cols), self._style)
        self.review = Review()
        self.newton.jobs.start(self, self.review.study(self._round), lambda _: None)

    def page_titles(self) -> list[str]:
        word = sentence(self._style.shot)
        shots = [f"{word} {shot}{' ?' * (shot in self.review.better)}" for shot in range(1, self._round.shots + 1)]
        return ["Summary", *shots, *["The twin"] * bool(self.review.twin)]

    def commands(self) -> list[Command]:
        return [Command("Copy Result", lambda: copy(self.newton, self.shareable().result), "ctrl+c")]

    def shareable(self) -> Shareable:
        return self._program.shareable(self._match)

    def on_tap(self, point: Point) -> None:
        place = self.view.geometry.place_at(point)
        if isinstance(place, Port) and (fired := marked_ports(self._round.clues).get(place)):
            self.turn_to(self._round.fired.index(fired) + 1)
        elif _CHART.inflate(4, 4).collidepoint(point):
            bars = charts.bar_places(_CHART, self._round.shots + 1)
            self.turn_to(min(range(len(bars)), key=lambda bar: abs(bars[bar].centerx - point[0])))

    @property
    def _is_busy(self) -> bool:
        return self.newton.jobs.is_busy(self) or self.newton.jobs.is_busy(self._match)

    def pulse(self) -> Hashable:
        return len(self.review.counts), self._is_busy and panel.busy_phase(self.newton)

    def draw(self, canvas: Canvas) -> None:
        shots, style = self._round.shots, self._style
        is_shot = 1 <= self.page <= shots
        where = f"{style.shot} {self.page} of {shots}" if is_shot else counted(shots, style.shot, style.shots)
        draw_title(canvas, "Review", where)
        self._draw_board(is_shot)
        panel.draw_card(
            canvas, *(self._about_shot() if is_shot else self._about_twin() if self.page else self._summary()), _WORDS
        )
        self._draw_chart(canvas)
        if self._is_busy:
            panel.draw_busy(self.newton, (_CHART.right - 5, _CHART.y + 4))

    def _draw_board(self, is_shot: bool) -> None:
        view, layout = self.view, self._round.puzzle.layout
        fired = self._round.fired[: self.page] if is_shot else self._round.fired
        clues = {port: outcome for port, outcome in self._round.clues.items() if port in fired}
        markers = self._style.markers(clues, fired[-1] if is_shot else None)
        twin = self.review.twin if self.page and not is_shot else None
        view.grid()
        for port in clues:
            view.ray(trace(twin or layout, port), grey=True)
        if is_shot:
            view.ray(trace(layout, fired[-1]))
        view.balls((twin or layout).balls)
        view.markers(markers)
        for cell in twin.balls - layout.balls if twin else ():
            view.box(cell)
        if is_shot and self.page in self.review.better:
            view.suggest(self.review.better[self.page])

    def _summary(self) -> tuple[str, str]:
        review, style, ending = self.review, self._style, self._match.saved.ending
        par = ending and ending.par
        heading = f"Par {par}" if par else "Par: working..." if self._is_busy else "Par: too many to count"
        lines = [f"Assist would need {counted(par, style.shot, style.shots)}."] if par else []
        if review.certain_after is not None:
            word = "after" if all(review.counts[: review.certain_after]) else "by"  # it may have been sooner
            lines.append(f"Certain {word} {style.shot} {review.certain_after} of {self._round.shots}.")
        elif review.is_done:
            lines.append("The answer was not yet certain." if review.counts[-1] else "Too many layouts to count.")
        lines.append("It has a twin: see the last page." if review.twin else "Bars: layouts that still fit.")
        return heading, "\n".join(lines)

    def _about_shot(self) -> tuple[str, str]:
        review, shot = self.review, self.page
        if len(review.counts) <= shot:
            return "Counting...", ""
        before, after = (
            quantity(count.layouts, count.is_exact) if count else "too many to count"
            for count in review.counts[shot - 1 : shot + 1]
        )
        remark = ""
        if shot == review.certain_after:
            remark = "Now the answer was certain."
        elif review.certain_after is not None and shot > review.certain_after:
            remark = "This ray was not needed."
        elif shot in review.better:
            remark = "Better: the square with the ?"
        return "Layouts that fit", f"before: {before}\nafter: {after}\n{remark}".strip()

    def _about_twin(self) -> tuple[str, str]:
        return (
            "A twin",
            f"With the boxed {self._style.ball}s instead, every ray ends the same way. Either layout wins.",
        )

    def _draw_chart(self, canvas: Canvas) -> None:
        """Each shot divides the count, so the scale is logarithmic."""
        counts = self.review.counts
        top = log(1 + max((count.layouts for count in counts if count), default=1))
        heights = [log(1 + count.layouts) / top if count else None for count in counts]
        charts.draw_bars(canvas, _CHART, heights, [self.page], self._round.shots + 1)
