"""Who did best at one puzzle: the results in a pasted chat, and this Newton's players among them."""

from collections.abc import Generator, Hashable

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font
from game.newton.ui import Command, Control, Scene, _, draw_title, whole_number
from game.rules.codes.chats import Entrant, joined_by, ranked
from game.rules.kinds import RoundKind
from game.rules.puzzle import Puzzle
from game.rules.short_code import grouped
from game.saves.games import Source
from game.saves.ray_prefs import SENT
from scenes.kit import charts, panel
from scenes.kit.app import Context
from scenes.kit.bars import status_bar
from scenes.kit.scrolling import Scroll
from scenes.kit.share.envelope import envelope_at, table_route
from scenes.kit.text.figures import clock_time
from scenes.rays.board.styles import STYLES
from scenes.rays.outcomes import as_shared

_LIST = Rect(4, 48, 233, 238)
_PLACE_WIDTH, _FIGURE_WIDTH = 20, 42


class Ranking(Scene):
    def __init__(self, context: Context, puzzle: Puzzle, pasted: list[Entrant]) -> None:
        super().__init__(context.newton)
        self._context, self._puzzle, self._pasted = context, puzzle, pasted
        self._kind = RoundKind.of(puzzle.known, grade=puzzle.grade)
        self._has_points = any(each.result.points for each in pasted)
        self.rows = ranked(pasted)
        self._list = Scroll(_LIST, 17, lambda: len(self.rows))
        self.newton.jobs.start(self, self._add_players())

    def _add_players(self) -> Generator[None, None, None]:
        household, code, entrants = self._context.household, self._puzzle.code, self._pasted
        for member in reversed(household.members):
            player = household.player_of(member)
            if first_go := (yield from player.first_go(code)):
                ours = Entrant(household.name_of(member), as_shared(first_go), is_here=True)
                entrants = joined_by(ours, player.prefs[SENT].get(code), entrants)
        self.rows = ranked(entrants)

    @property
    def _headings(self) -> list[str]:
        shots = [STYLES[self._puzzle.setup.rules].words.shots_label()] if self._kind.may_fire else []
        return [*([_("Score")] if self._has_points else []), *shots, _("Time")]

    def _figures(self, entrant: Entrant) -> list[str]:
        result = entrant.result
        points, shots = [whole_number(result.points)], [whole_number(result.turns)]
        time = clock_time(result.seconds) if result.won else _("lost")
        return [*(points if self._has_points else []), *(shots if self._kind.may_fire else []), time]

    def _routes(self) -> list[Command]:
        def name_of(entrant: Entrant) -> str:
            name = entrant.name or _("No name")
            return _("{how}, assisted").format(how=name) if entrant.result.assisted else name

        rows = [[str(place), name_of(each), *self._figures(each)] for place, each in self.rows]
        title = _("{game}: {kind}").format(
            game=STYLES[self._puzzle.setup.rules].words.title(), kind=grouped(self._puzzle.code)
        )
        return [
            table_route(self.newton, title, ["", _("Name"), *self._headings], rows, _("Results are taken on trust."))
        ]

    def _play(self) -> None:
        self._context.places.open_puzzle(self._puzzle, Source.CODE, challenge=ranked(self._pasted)[0][1].result)

    def controls(self) -> list[Control]:
        send = envelope_at(self.newton, (STATUS.right - 22, STATUS.y), self._routes)
        return [self._list, *status_bar(self, [Command(_("Play"), self._play, "return")], [], self.close), send]

    def pulse(self) -> Hashable:
        return self.newton.jobs.is_busy(self) and str(panel.busy_phase(self.newton))

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, _("Who Did Best"), STYLES[self._puzzle.setup.rules].words.title())
        canvas.text(grouped(self._puzzle.code), Rect(4, 19, 232, 12))
        for number, row in self._list.rows():
            if row.y == _LIST.y:
                _draw_figures(canvas, row.move(0, -16), self._headings, Font.BOLD)
            self._draw_row(canvas, row, *self.rows[number])
        canvas.sprite("parts/bulb", (9, 295))
        canvas.text(_("assisted, or played before"), Rect(18, 289, 218, 12))
        canvas.text(_("Results are taken on trust."), Rect(4, 302, 232, 12))
        if self.newton.jobs.is_busy(self):
            panel.draw_busy(self.newton, (120, STATUS.centery))

    def _draw_row(self, canvas: Canvas, row: Rect, place: int, entrant: Entrant) -> None:
        charts.draw_rule(canvas, row.y, row)
        font = Font.BOLD if entrant.is_here else Font.PLAIN
        canvas.text(str(place), row.move_to(width=_PLACE_WIDTH), align="right")
        left, right = row.x + _PLACE_WIDTH + 5, _draw_figures(canvas, row, self._figures(entrant), Font.PLAIN) - 3
        name = canvas.cut_to_fit(entrant.name or _("No name"), right - left - 12 * entrant.result.assisted, font)
        taken = canvas.text(name, Rect(left, row.y, right - left, row.height), font)
        if entrant.result.assisted:
            canvas.sprite("parts/bulb", (taken.right + 7, row.centery))


def _draw_figures(canvas: Canvas, row: Rect, figures: list[str], font: Font) -> int:
    """Draw them ranged right, and return where they begin. A pasted figure may be of any length."""
    for column, figure in enumerate(reversed(figures), start=1):
        box = Rect(row.right - 2 - column * _FIGURE_WIDTH, row.y, _FIGURE_WIDTH, row.height)
        taken = canvas.text(canvas.cut_to_fit(figure, box.width, font), box, font, "right")
    return taken.x
