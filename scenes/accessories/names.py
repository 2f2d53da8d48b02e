"""Names: who plays here, and a card of their records for each game."""

from collections.abc import Hashable, Sequence
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Button, Group, Heading, Icon, Link, Row, Screen, Text, TitleLine, _, label_of, spinner
from game.player.player import Player
from game.work import Work
from scenes.kit.app import App, Context, NamesPage, RecordCard
from scenes.kit.bars import note
from scenes.kit.pages import PagedScene

from .people import EveryoneCard, PlayersCard
from .recent import RecentGames

_CARD = Rect(3, 27, 233, 286)


class Names(PagedScene):
    stands_alone = True

    def __init__(
        self, context: Context, cards: Sequence[tuple[App, RecordCard]], open_app: App, is_for_results: bool
    ) -> None:
        """It opens on the players if there are several, so that switching takes two taps."""
        super().__init__(context.newton)
        self._context, self._household, self._games = context, context.household, cards
        self._players, self._everyone = PlayersCard(context), EveryoneCard(context, cards, open_app)
        self._title = _("Results") if is_for_results else label_of(Icon.NAMES)
        apps = [app for app, _card in cards]
        is_alone = not (self._household.others or self._household.removed)
        if open_app in apps and (is_alone or is_for_results):
            self.page = self.page_titles().index(open_app.title())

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
    def _unread(self) -> list[Player]:
        """The players whose games this card needs, and hasn't yet."""
        members = self._household.members if self._face is self._everyone else [self._household.current]
        players = map(self._household.player_of, members if self.page else [])
        return [player for player in players if not player.has_records]

    def _read(self) -> Work[None]:
        for player in self._unread:
            yield from player.read_history()

    def page_titles(self) -> list[str]:
        return list(self._faces)

    def pulse(self) -> Hashable:
        return bool(self._unread)

    def tick(self, is_in_view: bool) -> None:
        if self._unread and not self.is_busy:
            self.work_on(self._read())

    def view(self) -> Screen:
        titles, household = self.page_titles(), self._household
        link, button = None, self._players.add_button()
        if self.page:  # past the list of players
            name = household.name_of(household.current) if household.others else _("Players")
            link = Link(self.newton.canvas.cut_to_fit(name, 88), partial(self.turn_to, 0), at=Rect(76, 0, 94, 19))
            button = Button(_("Recent Games"), lambda: RecentGames(self._context, self._games).show(), "r")
        summary = None if self._unread else Text(self._face.summary(), align="right")
        heading = Row([Heading(titles[self.page], Font.TITLE), summary], gap=4, at=Rect(12, _CARD.y + 5, 216, 16))
        face = [note(_("Reading your games..."), 140), spinner((120, 166))] if self._unread else [self._face.view()]
        card = Group([heading, *face], ground=_draw_cards, at=_CARD)
        return Screen(TitleLine(self._title, [self.place], link), [card], bar=self.bar(button))


def _draw_cards(canvas: Canvas, top: Rect) -> None:
    for behind in (2, 1, 0):
        canvas.plate(top.inflate(-8 * behind, 0).move(0, -3 * behind), radius=5)
    canvas.fill(Rect(top.x, top.y + 23, top.width, 2))
