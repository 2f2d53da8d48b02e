"""Every finished game, from the latest back. Only the pages that are turned to are read."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from game.newton.ui import Column, Node, Screen, TitleLine, _
from game.saves.games import Result
from game.store.records import GAME
from scenes.kit.app import App, Context, RecordCard
from scenes.kit.bars import note
from scenes.kit.game_lists import GAME_LIST, game_row
from scenes.kit.pages import PagedScene
from scenes.kit.text.figures import short_date, whole_date

_ROWS = 10


class RecentGames(PagedScene):
    holds = (GAME,)

    def __init__(self, context: Context, cards: Sequence[tuple[App, RecordCard]]) -> None:
        super().__init__(context.newton)
        self._places, self._cards = context.places, {app.codec: (app, card) for app, card in cards}
        self._unread, self._results = context.player.latest_results(), list[Result]()
        self.on_turned()

    def on_turned(self) -> None:
        """Read to the end of the next page, so that there is one to turn to."""
        self._results += islice(self._unread, max(0, (self.page + 2) * _ROWS - len(self._results)))

    def page_titles(self) -> list[str]:
        return [whole_date(result.ending.date) for result in self._results[::_ROWS]] or [_("No games")]

    def _row(self, result: Result) -> Node:
        app, card = self._cards[result.codec]
        (kind, how), ended = card.describe(result), result.ending.date
        when = short_date(ended) if ended.year == self.newton.clock.now().year else str(ended.year)
        label = _("{game}: {kind}", game=app.title(), kind=kind)
        return game_row(label, how, result.assisted, partial(self._places.review, result), when)

    def view(self) -> Screen:
        shown = self._results[self.page * _ROWS : (self.page + 1) * _ROWS]
        title = TitleLine(_("Recent Games"), [_("tap one to review it")] if shown else [])
        empty = None if shown else note(_("Finish a game, and it is listed here."), 150)
        return Screen(title, [Column([*map(self._row, shown)], at=GAME_LIST), empty], bar=self.bar())
