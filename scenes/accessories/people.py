"""The cards in Names that are about everyone: who plays here, and how they compare."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Button,
    Column,
    Group,
    Link,
    List,
    Node,
    Paragraph,
    Row,
    Rule,
    Scroll,
    Space,
    Sprite,
    Table,
    Text,
    Tile,
    _,
    chosen,
    picker,
)
from game.player.names import MOST_PLAYERS, NameFault
from game.saves.members import Member
from scenes.kit.app import App, Context, RecordCard
from scenes.kit.share.sending import send_button, table_route

from .naming import NameSlip, why_not
from .removed import RemovedPlayers


class PlayersCard:
    def __init__(self, context: Context) -> None:
        self._context, self._household = context, context.household
        self._scroll = Scroll(self._household.members.index(self._household.current))

    def summary(self) -> str:
        return _("tap a name to switch") if self._household.others else ""

    def _name(self, member: Member | None) -> None:
        newton = self._context.newton
        if member or len(self._household.members) < MOST_PLAYERS:
            NameSlip(
                self._context,
                member,
                partial(self._scroll.show, self._household.members.index(member) if member else MOST_PLAYERS),
            ).show()
        else:
            newton.show_banner(why_not(NameFault.TOO_MANY))

    def add_button(self) -> Button:
        return Button(_("Add a Player"), partial(self._name, None), "i")

    def view(self) -> Node:
        household = self._household
        rows = 11 if household.removed else 12  # the last is then the link to them
        players = List(self._scroll, len(household.members), 21, self._row, at=Rect(8, 53, 224, 21 * rows))
        text = _("Do others play on this Newton? Add them, and each has their own games, records, lessons and notes.")
        removed = Link(_("Removed Players"), RemovedPlayers(self._context).show, at=Rect(40, 288, 160, 21))
        about = None if household.others else Paragraph(text, at=Rect(12, 86, 216, 60))
        return Group([players, about, removed if household.removed else None])

    def _row(self, place: int) -> Node:
        member = self._household.members[place]
        name, is_current = self._household.name_of(member), member == self._household.current
        line = Row(
            [Sprite("parts/tick", width=19) if is_current else Space(19), Text(name, Font.HAND, may_be_cut=True)]
        )
        face, switch = Group([line, Column([Space(), Rule()])]), partial(self._context.places.switch_to, member)
        change = Link(_("change"), partial(self._name, member), state=name, width=48)
        return Row([Tile(name, switch, face=face, state=chosen(is_current)), change])


class EveryoneCard:
    def __init__(self, context: Context, games: Sequence[tuple[App, RecordCard]], open_app: App) -> None:
        self._newton, self._household, self._games = context.newton, context.household, games
        self._scroll = Scroll()
        self._pick_game(next((place for place, (app, _card) in enumerate(games) if app is open_app), 0))

    def _pick_game(self, place: int) -> None:
        self._place, (self._game, card) = place, self._games[place]
        self._contests = card.contests()
        self._contest = self._contests[0]

    def summary(self) -> str:
        return ""

    def _row_of(self, member: Member) -> list[str]:
        return [self._household.name_of(member), *self._contest.figures(self._household.player_of(member).records)]

    def view(self) -> Node:
        newton, members = self._newton, self._household.members
        games = {place: app.title() for place, (app, _card) in enumerate(self._games)}
        contests = {each: each.name for each in self._contests}
        rows = [(Text(name, may_be_cut=True), figures) for name, *figures in map(self._row_of, members)]
        table = Table(["", *self._contest.headings], rows, (58, 44, 44), 18, self._scroll, at=Rect(10, 52, 222, 216))
        choices = [
            picker(newton, _("Game"), games, self._place, self._pick_game, height=20),
            picker(newton, _("Compare"), contests, self._contest, partial(setattr, self, "_contest"), height=20),
        ]
        send = send_button(newton, self._routes, at=Rect(206, 290, 25, 19))
        return Group([table, Column(choices, at=Rect(8, 270, 196, 40)), send])

    def _routes(self) -> list[Button]:
        rows = [["", *self._row_of(member)] for member in self._household.members]
        title = _("{game}: {kind}", game=self._game.title(), kind=self._contest.name)
        return [table_route(self._newton, title, ["", _("Name"), *self._contest.headings], rows)]
