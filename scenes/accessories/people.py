"""The cards in Names that are about everyone: who plays here, and how they compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Control, Link, _, picker
from game.player.names import MOST_PLAYERS, NameFault
from game.saves.members import Member
from scenes.kit import charts
from scenes.kit.app import App, Card, Contest, Context
from scenes.kit.scrolling import RowButton, RowLink, Scroll
from scenes.kit.share.envelope import envelope_at, table_route

from .naming import NameSlip, why_not
from .removed import RemovedPlayers

_CHANGE_WIDTH = 48
_COLUMNS = (58, 44, 44)  # their widths


@dataclass(eq=False, repr=False)
class _Name(RowButton):
    is_current: bool

    def paint(self, canvas: Canvas) -> None:
        if self.is_current:
            canvas.sprite("parts/tick", (self.rect.x + 9, self.rect.centery))
        room = Rect(self.rect.x + 19, self.rect.y, self.rect.width - 19, self.rect.height)
        canvas.text(canvas.cut_to_fit(self.label, room.width, Font.HAND), room, Font.HAND)
        charts.draw_rule(canvas, self.rect.bottom - 1, self.rect)


class PlayersCard:
    def __init__(self, context: Context) -> None:
        self._context, self._household = context, context.household
        rows = 11 if self._household.removed else 12  # the last is then the link to them
        self._list = Scroll(Rect(8, 53, 224, 21 * rows), 21, lambda: len(self._household.members))
        self._list.show(self._household.members.index(self._household.current))

    def summary(self) -> str:
        return _("tap a name to switch") if self._household.others else ""

    def _name(self, member: Member | None) -> None:
        newton = self._context.newton
        if member or len(self._household.members) < MOST_PLAYERS:
            newton.navigator.cover(NameSlip(self._context, member, on_added=partial(self._list.show, MOST_PLAYERS)))
        else:
            newton.show_banner(why_not(NameFault.TOO_MANY))

    def add_command(self) -> Command:
        return Command(_("Add a Player"), partial(self._name, None), "i")

    def controls(self) -> list[Control]:
        household, controls = self._household, list[Control]()
        for place, row in self._list.rows():
            member, left = household.members[place], row.move_to(width=row.width - _CHANGE_WIDTH)
            switch, right = (
                partial(self._context.places.switch_to, member),
                Rect(left.topright, (_CHANGE_WIDTH, row.height)),
            )
            controls.append(_Name(left, household.name_of(member), switch, self._list, member == household.current))
            controls.append(RowLink(right, _("change"), partial(self._name, member), self._list))
        if household.removed:
            controls.append(Link(Rect(40, 288, 160, 21), _("Removed Players"), self._show_removed))
        return [*controls, self._list]

    def _show_removed(self) -> None:
        self._context.newton.navigator.cover(RemovedPlayers(self._context))

    def draw(self, canvas: Canvas) -> None:
        if not self._household.others:
            text = _(
                "Do others play on this Newton? Add them, and each has their own games, records, lessons and notes."
            )
            canvas.paragraph(text, Rect(12, 86, 216, 60))


class EveryoneCard:
    def __init__(self, context: Context, games: Sequence[tuple[App, Card]], open_app: App) -> None:
        self._newton, self._household, self._games = context.newton, context.household, games
        self._list = Scroll(Rect(10, 70, 222, 198), 18, lambda: len(self._household.members))
        self._pick_game(next((place for place, (app, _card) in enumerate(games) if app is open_app), 0))

    def _pick_game(self, place: int) -> None:
        self._place, (self._game, card) = place, self._games[place]
        self._contests = card.contests()
        self._contest = self._contests[0]

    def _pick_contest(self, contest: Contest) -> None:
        self._contest = contest

    def summary(self) -> str:
        return ""

    def _row_of(self, member: Member) -> list[str]:
        return [self._household.name_of(member), *self._contest.figures(self._household.player_of(member).records)]

    def controls(self) -> list[Control]:
        games = {place: app.title() for place, (app, _card) in enumerate(self._games)}
        contests = {each: each.name for each in self._contests}
        row = Rect(8, 270, 196, 20)
        return [
            picker(self._newton, row, _("Game"), games, self._place, self._pick_game),
            picker(self._newton, row.move(0, 20), _("Compare"), contests, self._contest, self._pick_contest),
            envelope_at(self._newton, (231, 290), self._routes),
            self._list,
        ]

    def _routes(self) -> list[Command]:
        rows = [["", *self._row_of(member)] for member in self._household.members]
        title = _("{game}: {kind}").format(game=self._game.title(), kind=self._contest.name)
        return [table_route(self._newton, title, ["", _("Name"), *self._contest.headings], rows)]

    def draw(self, canvas: Canvas) -> None:
        for place, row in self._list.rows():
            if row.y == self._list.rect.y:
                _draw_row(canvas, row.move(0, -17), ["", *self._contest.headings], Font.BOLD)
            charts.draw_rule(canvas, row.y, row)
            _draw_row(canvas, row, self._row_of(self._household.members[place]), Font.PLAIN)


def _draw_row(canvas: Canvas, row: Rect, cells: Sequence[str], font: Font) -> None:
    name, *figures = cells
    right = row.right - 2
    for figure, width in reversed([*zip(figures, _COLUMNS, strict=True)]):
        taken = canvas.text(figure, Rect(right - width, row.y, width, row.height), font, "right")
        right -= width
    canvas.text(canvas.cut_to_fit(name, taken.x - row.x - 6), row.move(2, 0), font)
