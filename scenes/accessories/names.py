"""Names: a card of records for each game."""

from collections.abc import Hashable, Sequence

from pygame import Rect

from game.newton.drawing import PAPER, Canvas, Font
from game.newton.ui import Command, Control, Icon, _, draw_title, label_of

from ..app import App, Card
from ..context import Context
from ..pages.paged import PagedScene
from ..parts import panel
from .recent import RecentGames

_CARD = Rect(3, 27, 233, 286)


class Names(PagedScene):
    def __init__(self, context: Context, cards: Sequence[tuple[App, Card]], open_app: App) -> None:
        super().__init__(context.newton)
        self._context = context
        self._player, self._apps, self._cards = (
            context.player,
            [app for app, card in cards],
            [card for app, card in cards],
        )
        self.page = self._apps.index(open_app) if open_app in self._apps else 0

    def page_titles(self) -> list[str]:
        return [app.title() for app in self._apps]

    def commands(self) -> list[Command]:
        return [Command(_("Recent Games"), self._show_recent, "r")]

    def _show_recent(self) -> None:
        self.newton.navigator.cover(RecentGames(self._context, list(zip(self._apps, self._cards, strict=True))))

    def controls(self) -> list[Control]:
        own = self._cards[self.page].controls() if self._player.has_records else []
        return [*own, *super().controls()]

    def pulse(self) -> Hashable:
        return self._player.has_records or str(panel.busy_phase(self.newton))

    def draw(self, canvas: Canvas) -> None:
        app, card = self._apps[self.page], self._cards[self.page]
        draw_title(
            canvas, label_of(Icon.NAMES), _("card {page} of {pages}").format(page=self.page + 1, pages=len(self._cards))
        )
        for behind in (2, 1, 0):
            rect = _CARD.inflate(-8 * behind, 0).move(0, -3 * behind)
            canvas.fill(rect, PAPER, radius=5)
            canvas.frame(rect, radius=5)
        heading = Rect(12, _CARD.y + 5, 216, 16)
        title = canvas.text(app.title(), heading, Font.TITLE)
        canvas.fill(Rect(_CARD.x, heading.bottom + 2, _CARD.width, 2))
        if self._player.has_records:
            canvas.text(
                card.summary(), Rect(title.right + 4, heading.y, heading.right - title.right - 4, 16), align="right"
            )
            card.draw(canvas)
        else:
            canvas.text(_("Reading your games..."), Rect(12, 140, 216, 12), align="centre")
            panel.draw_busy(self.newton, (120, 166))
