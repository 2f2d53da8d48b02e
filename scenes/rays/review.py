"""Stepping through a finished game of rays."""

from collections.abc import Callable, Hashable
from math import log

from pygame import Rect

from game.newton.drawing import Canvas, Point
from game.newton.ui import Command, Newton, _, draw_title
from game.rules.grid import Port
from game.rules.rays import marked_ports
from game.rules.round import Round
from game.solver.review import Review

from ..board.geometry import Geometry
from ..board.picture import Picture, draw_picture
from ..board.styles import Style
from ..board.view import BoardView
from ..pages.paged import PagedScene
from ..parts import charts, panel
from ..parts.sharing import Shareable, copy
from ..words.figures import quantity
from .par import Par

_CHART = Rect(panel.CARD.right - 62, panel.CARD.y + 3, 62, panel.CARD.height - 5)
_WORDS = Rect(panel.CARD.topleft, (panel.CARD.width - 66, panel.CARD.height))


class ReviewScene(PagedScene):
    """Page 0 sums up; page N is shot N; a twin, if there is one, comes last."""

    def __init__(
        self,
        newton: Newton,
        style: Style,
        round_: Round,
        par: Par,
        shareable: Callable[[], Shareable] | None = None,
    ) -> None:
        super().__init__(newton)
        self._style, self._words, self._round, self._par, self._shareable = style, style.words, round_, par, shareable
        self.view = BoardView(newton.canvas, Geometry(round_.setup.rows, round_.setup.cols), style)
        self.review = Review()
        newton.jobs.start(self, self.review.study(round_))

    def page_titles(self) -> list[str]:
        titles = [_("Summary")]
        for shot in range(1, self._round.shots + 1):
            titles.append(self._words.shot_page(shot=shot) + (" ?" if shot in self.review.better else ""))
        if self.review.twin:
            titles.append(_("The twin"))
        return titles

    def commands(self) -> list[Command]:
        if shareable := self._shareable:
            return [Command(_("Copy Result"), lambda: copy(self.newton, shareable().result), "ctrl+c")]
        return []

    def shareable(self) -> Shareable | None:
        return self._shareable() if self._shareable else None

    def on_tap(self, point: Point) -> None:
        place = self.view.geometry.place_at(point)
        if isinstance(place, Port) and (fired := marked_ports(self._round.clues).get(place)):
            self.turn_to(self._round.fired.index(fired) + 1)
        elif _CHART.inflate(4, 4).collidepoint(point):
            bars = charts.bar_places(_CHART, self._round.shots + 1)
            self.turn_to(min(range(len(bars)), key=lambda bar: abs(bars[bar].centerx - point[0])))

    @property
    def _is_busy(self) -> bool:
        return self.newton.jobs.is_busy(self) or self._par.is_busy

    def pulse(self) -> Hashable:
        return len(self.review.counts), self._is_busy and panel.busy_phase(self.newton)

    def draw(self, canvas: Canvas) -> None:
        shots = self._round.shots
        is_shot = 1 <= self.page <= shots
        draw_title(
            canvas,
            _("Review"),
            self._words.shot_of(shot=self.page, shots=shots) if is_shot else self._words.shots(shots),
        )
        draw_picture(self.view, self._picture(is_shot))
        if is_shot:
            heading, text = self._about_shot()
        else:
            heading, text = (_("A twin"), self._words.twin()) if self.page else self._summary()
        panel.draw_card(canvas, heading, text, _WORDS)
        self._draw_chart(canvas)
        if self._is_busy:
            panel.draw_busy(self.newton, (_CHART.right - 5, _CHART.y + 4))

    def _picture(self, is_shot: bool) -> Picture:
        layout, fired = self._round.puzzle.layout, self._round.fired[: self.page] if is_shot else self._round.fired
        clues = {port: outcome for port, outcome in self._round.clues.items() if port in fired}
        markers = self._style.markers(clues, fired[-1] if is_shot else None)
        if is_shot:
            return Picture(
                layout, markers, grey_rays=clues, inked_ray=fired[-1], suggested=self.review.better.get(self.page)
            )
        shown = self.review.twin if self.page and self.review.twin else layout
        return Picture(shown, markers, grey_rays=clues, boxed=shown.balls - layout.balls)

    def _summary(self) -> tuple[str, str]:
        review, words, lines = self.review, self._words, []
        heading = _("Par: working...") if self._is_busy else _("Par: too many to count")
        if par := self._par.shots:
            heading, lines = _("Par {par}").format(par=par), [words.par(par)]
        if review.certain_after is not None:
            # Where a count is missing, it may have been certain sooner.
            certain = words.certain_after if all(review.counts[: review.certain_after]) else words.certain_by
            lines.append(certain(shot=review.certain_after, shots=self._round.shots))
        elif review.is_done:
            lines.append(_("The answer was not yet certain.") if review.counts[-1] else _("Too many layouts to count."))
        lines.append(_("It has a twin: see the last page.") if review.twin else _("Bars: layouts that still fit."))
        return heading, "\n".join(lines)

    def _about_shot(self) -> tuple[str, str]:
        review, shot = self.review, self.page
        if len(review.counts) <= shot:
            return _("Counting..."), ""
        before, after = (
            quantity(count.layouts, count.is_exact) if count else _("too many to count")
            for count in review.counts[shot - 1 : shot + 1]
        )
        lines = [_("before: {before}\nafter: {after}").format(before=before, after=after)]
        if shot == review.certain_after:
            lines.append(_("Now the answer was certain."))
        elif review.certain_after is not None and shot > review.certain_after:
            lines.append(_("This ray was not needed."))
        elif shot in review.better:
            lines.append(_("Better: the square with the ?"))
        return _("Layouts that fit"), "\n".join(lines)

    def _draw_chart(self, canvas: Canvas) -> None:
        """Each shot divides the count, so the scale is logarithmic."""
        counts = self.review.counts
        top = log(1 + max((count.layouts for count in counts if count), default=1))
        heights = [log(1 + count.layouts) / top if count else None for count in counts]
        charts.draw_bars(canvas, _CHART, heights, [self.page], self._round.shots + 1)
