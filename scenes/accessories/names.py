"""Names: who plays here, and a card of their records for each game."""

from collections.abc import Generator, Hashable, Sequence
from functools import partial

from pygame import Rect

from game.newton.drawing import PAPER, Canvas, Font
from game.newton.ui import Command, Control, Icon, Link, _, draw_title, label_of
from game.player.player import Player
from scenes.kit import panel
from scenes.kit.app import App, Card, Context, NamesPage
from scenes.kit.pages import PagedScene

from .people import EveryoneCard, PlayersCard
from .recent import RecentGames

_CARD = Rect(3, 27, 233, 286)


class Names(PagedScene):
    def __init__(self, context: Context, cards: Sequence[tuple[App, Card]], open_app: App) -> None:
        """It opens on the players if there are several, so that switching takes two taps."""
        super().__init__(context.newton)
        self._context, self._household, self._games = context, context.household, cards
        self._players, self._everyone = PlayersCard(context), EveryoneCard(context, cards, open_app)
        apps = [app for app, _card in cards]
        is_alone = not (self._household.others or self._household.removed)
        self.page = 1 + apps.index(open_app) if open_app in apps and is_alone else 0

    @property
    def _faces(self) -> dict[str, NamesPage]:
        faces: dict[str, NamesPage] = {_("Players"): self._players}
        if self._household.others:
            faces[_("Everyone")] = self._everyone
        return faces | {app.title(): card for app, card in self._games}

    @property
    def _face(self) -> NamesPage:
        return list(self._faces.values())[self.page]

    @property
    def _lists_players(self) -> bool:
        return self.page == 0

    @property
    def _unread(self) -> list[Player]:
        """The players whose games this card needs, and hasn't yet."""
        members = self._household.members if self._face is self._everyone else [self._household.current]
        players = map(self._household.player_of, [] if self._lists_players else members)
        return [player for player in players if not player.has_records]

    def _read(self) -> Generator[None, None, None]:
        for player in self._unread:
            yield from player.read_history()

    def on_turned(self) -> None:
        self.newton.jobs.start(self, self._read())

    def page_titles(self) -> list[str]:
        return list(self._faces)

    def commands(self) -> list[Command]:
        return [
            self._players.add_command() if self._lists_players else Command(_("Recent Games"), self._show_recent, "r")
        ]

    def _show_recent(self) -> None:
        self.newton.navigator.cover(RecentGames(self._context, self._games))

    def controls(self) -> list[Control]:
        controls = [*([] if self._unread else self._face.controls()), *super().controls()]
        if not self._lists_players:
            name = self._household.name_of(self._household.current) if self._household.others else _("Players")
            label = self.newton.canvas.cut_to_fit(name, 96)
            controls.append(Link(Rect(68, 0, 102, 19), label, partial(self.turn_to, 0)))
        return controls

    def pulse(self) -> Hashable:
        return not self._unread or str(panel.busy_phase(self.newton))

    def draw(self, canvas: Canvas) -> None:
        titles = self.page_titles()
        draw_title(
            canvas, label_of(Icon.NAMES), _("card {page} of {pages}").format(page=self.page + 1, pages=len(titles))
        )
        for behind in (2, 1, 0):
            rect = _CARD.inflate(-8 * behind, 0).move(0, -3 * behind)
            canvas.fill(rect, PAPER, radius=5)
            canvas.frame(rect, radius=5)
        heading = Rect(12, _CARD.y + 5, 216, 16)
        title = canvas.text(titles[self.page], heading, Font.TITLE)
        canvas.fill(Rect(_CARD.x, heading.bottom + 2, _CARD.width, 2))
        if self._unread:
            canvas.text(_("Reading your games..."), Rect(12, 140, 216, 12), align="centre")
            panel.draw_busy(self.newton, (120, 166))
        else:
            room = Rect(title.right + 4, heading.y, heading.right - title.right - 4, 16)
            canvas.text(self._face.summary(), room, align="right")
            self._face.draw(canvas)
