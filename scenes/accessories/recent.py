"""Every finished game, from the latest back. Only the pages that are turned to are read."""

from collections.abc import Generator, Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import Control, Frameless, _, draw_title
from game.saves.games import Result
from scenes.kit import panel
from scenes.kit.app import App, Card, Context
from scenes.kit.pages import PagedScene
from scenes.kit.text.dates import short_date, whole_date

_ROWS = 10
_ROW = Rect(3, 22, 234, 29)


@dataclass(eq=False, repr=False)
class _Row(Frameless):
    when: str
    how: str
    is_assisted: bool

    @property
    def words(self) -> str:
        how = _("{how}, assisted").format(how=self.how) if self.is_assisted else self.how
        return f"{self.label}\n{self.when}\n{how}"

    def paint(self, canvas: Canvas) -> None:
        line = Rect(self.rect.x + 3, self.rect.y + 2, self.rect.width - 6, 12)
        when = canvas.text(self.when, line, align="right")
        canvas.text(self.label, Rect(line.topleft, (when.x - line.x, 12)), Font.BOLD)
        canvas.text(self.how, Rect(line.x, line.bottom, line.width - 10, 12))
        if self.is_assisted:
            canvas.sprite("parts/bulb", (line.right - 5, line.bottom + 7))
        canvas.grey(Rect(line.x, self.rect.bottom - 1, line.width, 1), Grey.MIDDLE)


class RecentGames(PagedScene):
    def __init__(self, context: Context, cards: Sequence[tuple[App, Card]]) -> None:
        super().__init__(context.newton)
        self._places, self._cards = context.places, {app.codec: (app, card) for app, card in cards}
        self._unread, self._results = context.player.latest_results(), list[Result]()
        self.on_turned()

    def on_turned(self) -> None:
        self.newton.jobs.start(self, self._read_ahead())

    def _read_ahead(self) -> Generator[None, None, None]:
        """Read to the end of the next page, so that a turn never waits."""
        for result in self._unread:
            if result:
                self._results.append(result)
            if len(self._results) >= (self.page + 2) * _ROWS:
                return
            yield

    def page_titles(self) -> list[str]:
        return [whole_date(result.ending.date) for result in self._results[::_ROWS]] or [_("No games")]

    def controls(self) -> list[Control]:
        shown = self._results[self.page * _ROWS : (self.page + 1) * _ROWS]
        return [*(self._row(place, result) for place, result in enumerate(shown)), *super().controls()]

    def _row(self, place: int, result: Result) -> _Row:
        app, card = self._cards[result.codec]
        (kind, how), ended = card.describe(result), result.ending.date
        when = short_date(ended) if ended.year == self.newton.clock.now().year else str(ended.year)
        label = _("{game}: {kind}").format(game=app.title(), kind=kind)
        return _Row(
            _ROW.move(0, place * _ROW.height), label, partial(self._places.review, result), when, how, result.assisted
        )

    def pulse(self) -> Hashable:
        return len(self._results), self.newton.jobs.is_busy(self) and panel.busy_phase(self.newton)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Recent Games"), *[_("tap one to review it")] * bool(self._results))
        if self.newton.jobs.is_busy(self):
            panel.draw_busy(self.newton, (120, 326))
        elif not self._results:
            canvas.text(_("Finish a game, and it is listed here."), Rect(12, 150, 216, 12), align="centre")
