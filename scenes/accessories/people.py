"""The cards in Names that are about everyone: who plays here, and how they compare."""

from functools import partial
from itertools import pairwise

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Command, Control, Link, _, ngettext, picker
from game.player.names import MOST_PLAYERS, NameFault
from game.rules.kinds import RoundKind
from game.saves.members import Member

from ..app import App
from ..context import Context
from ..parts import charts
from ..parts.day_marks import DAY_SPRITES
from ..parts.name_button import name_button
from .naming import NameSlip, why_not

_ROW = Rect(8, 53, 176, 21)
_COLUMNS = (12, 104, 150, 190, 228)


class PlayersCard:
    def __init__(self, context: Context, members: slice) -> None:
        self._context, self._household, self._members = context, context.household, members

    def summary(self) -> str:
        return _("tap a name to switch") if self._household.others else ""

    def _name(self, member: Member | None) -> None:
        newton = self._context.newton
        if member or len(self._household.members) < MOST_PLAYERS:
            newton.navigator.cover(NameSlip(self._context, member))
        else:
            newton.show_banner(why_not(NameFault.TOO_MANY))

    def add_command(self) -> Command:
        return Command(_("Add a Player"), partial(self._name, None), "i")

    def controls(self) -> list[Control]:
        household, controls = self._household, list[Control]()
        for place, member in enumerate(household.members[self._members]):
            row, switch = _ROW.move(0, place * _ROW.height), partial(self._context.places.switch_to, member)
            controls.append(name_button(row, household.name_of(member), switch, member == household.current))
            controls.append(Link(Rect(row.right, row.y, 48, row.height), _("change"), partial(self._name, member)))
        return controls

    def draw(self, canvas: Canvas) -> None:
        if not self._household.others:
            text = _(
                "Do others play on this Newton? Add them, and each has their own games, records, lessons and notes."
            )
            canvas.paragraph(text, Rect(12, 86, 216, 60))


class EveryoneCard:
    def __init__(self, context: Context, game: App, members: slice) -> None:
        self._newton, self._household, self._game = context.newton, context.household, game
        self._balls, self._members = 4, members

    def summary(self) -> str:
        return self._game.title()

    def _pick(self, balls: int) -> None:
        self._balls = balls

    def controls(self) -> list[Control]:
        counts = {balls: ngettext("{count} ball", "{count} balls", balls) for balls in range(2, 9)}
        return [picker(self._newton, Rect(8, 289, 224, 21), _("Best with"), counts, self._balls, self._pick)]

    def draw(self, canvas: Canvas) -> None:
        today = self._newton.clock.now().date()
        _draw_row(canvas, 57, ["", _("Today"), _("Streak"), _("Best")], Font.BOLD)
        for place, member in enumerate(self._household.members[self._members]):
            records, y = self._household.player_of(member).records, 75 + 18 * place
            first_go = records.days.get(today)
            leaders = records.games[self._game.id].table(RoundKind(8, 8, self._balls)).most_points
            name = canvas.cut_to_fit(self._household.name_of(member), _COLUMNS[1] - _COLUMNS[0])
            daily = first_go.result.ending.points if first_go else "-"
            best = leaders[0].ending.points if leaders else "-"
            _draw_row(canvas, y, [name, str(daily), str(records.streak(today) or "-"), str(best)], Font.PLAIN)
            charts.draw_rule(canvas, y - 3)
            if first_go:
                canvas.sprite(DAY_SPRITES[first_go.mark], (_COLUMNS[1] + 11, y + 6))


def _draw_row(canvas: Canvas, y: int, cells: list[str], font: Font) -> None:
    for text, (left, right) in zip(cells, pairwise(_COLUMNS), strict=True):
        canvas.text(text, Rect(left, y, right - left, 12), font, "left" if left == _COLUMNS[0] else "right")
