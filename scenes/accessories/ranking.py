"""Who did best at one puzzle: the results in a pasted chat, and this Newton's players among them."""

from functools import partial
from itertools import compress

from pygame import Rect

from game.newton.drawing import STATUS, Font
from game.newton.ui import (
    Button,
    Column,
    Node,
    Row,
    Scene,
    Screen,
    Scroll,
    Space,
    Sprite,
    Table,
    Text,
    TitleLine,
    _,
    spinner,
    whole_number,
)
from game.player.puzzles import with_own
from game.rules.codes.chats import Entrant, ranked, to_beat
from game.rules.puzzle import Puzzle
from game.rules.short_code import grouped
from game.work import Work
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.share.sending import send_button, table_route
from scenes.kit.text.figures import clock_time
from scenes.rays.board.styles import STYLES

_TABLE = Rect(4, 31, 233, 255)
_FIGURE_WIDTH = 42
_ROOM = 190  # for a name and its figures, between the place and the scroll bar


class Ranking(Scene):
    def __init__(self, context: Context, puzzle: Puzzle, pasted: list[Entrant]) -> None:
        super().__init__(context.newton)
        self._context, self._puzzle, self._pasted = context, puzzle, pasted
        self._words = STYLES[puzzle.setup.rules].words
        self._columns = any(each.result.points for each in pasted), not puzzle.grade, True  # which of them are shown
        self._headings = [*compress((_("Score"), self._words.shots_label(), _("Time")), self._columns)]
        self.rows, self._rivals = ranked(pasted), pasted
        self._scroll = Scroll()
        self.work_on(self._add_players())

    def _add_players(self) -> Work[None]:
        household, code, entrants = self._context.household, self._puzzle.code, self._pasted
        for member in reversed(household.members):
            player = household.player_of(member)
            join = partial(with_own, player.prefs, household.name_of(member), (yield from player.first_go(code)))
            entrants = join(entrants)
            if player is self._context.player:
                self._rivals = join(self._pasted)
        self.rows = ranked(entrants)

    def _figures(self, entrant: Entrant) -> list[str]:
        result = entrant.result
        time = clock_time(result.seconds) if result.won else _("lost")
        return [*compress((whole_number(result.points), whole_number(result.turns), time), self._columns)]

    def _routes(self) -> list[Button]:
        def name_of(entrant: Entrant) -> str:
            name = entrant.name or _("No name")
            return _("{how}, assisted", how=name) if entrant.result.assisted else name

        rows = [[str(place), name_of(each), *self._figures(each)] for place, each in self.rows]
        title = _("{game}: {kind}", game=self._words.title(), kind=grouped(self._puzzle.code))
        return [
            table_route(self.newton, title, ["", _("Name"), *self._headings], rows, _("Results are taken on trust."))
        ]

    def _play(self) -> None:
        self._context.places.open_finding(to_beat(self._puzzle, self._rivals))

    def view(self) -> Screen:
        widths = [max(_FIGURE_WIDTH, self.newton.canvas.width_of(each, Font.BOLD) + 5) for each in self._headings]
        rows = [self._row(place, entrant, _ROOM - sum(widths[1:])) for place, entrant in self.rows]
        key = Row([Sprite("parts/bulb", width=10), Text(_("assisted, or played before"))], gap=4)
        left = [Button(_("Play"), self._play, "return"), spinner((120, STATUS.centery)) if self.is_busy else None]
        return Screen(
            TitleLine(_("Who Did Best"), [self._words.title()]),
            [
                Text(grouped(self._puzzle.code), at=Rect(4, 19, 232, 12)),
                Table(["", *self._headings], rows, widths, 17, self._scroll, at=_TABLE),
                Column([key, Text(_("Results are taken on trust."))], gap=1, at=Rect(4, 289, 232, 25)),
            ],
            bar=status_bar(self, left, [send_button(self.newton, self._routes)]),
        )

    def _row(self, place: int, entrant: Entrant, room: int) -> tuple[Node, list[str]]:
        canvas, font = self.newton.canvas, Font.BOLD if entrant.is_here else Font.PLAIN
        figures = [canvas.cut_to_fit(each, _FIGURE_WIDTH) for each in self._figures(entrant)]  # pasted, of any length
        bulb = Sprite("parts/bulb", label=_("assisted"), width=12) if entrant.result.assisted else None
        room -= canvas.width_of(figures[0]) + 12 * bool(bulb)
        name = entrant.name or _("No name")
        who = Text(name, font, may_be_cut=True, width=min(room, canvas.width_of(name, font)))
        return Row([Text(str(place), align="right", width=18), Space(5), who, bulb]), figures
