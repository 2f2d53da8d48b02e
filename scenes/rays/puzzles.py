"""The slip that offers puzzles with their rays given."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Button, Command, Control, Phrase, Slip, _, button_row, centred
from game.rules.grades import MOST_BALLS_GIVEN, MOST_SIDE_GIVEN, Grade
from game.rules.kinds import RoundKind
from game.rules.puzzle import Puzzle, Setup, can_be_given
from game.saves.games import Source
from game.saves.ray_prefs import SANDBOX_RULES
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.share.envelope import envelope_at
from scenes.kit.text.figures import clock_time

from .game import RayGame
from .outcomes import GRADES
from .print.routes import worksheet_route
from .stock import Stock

_TAKES = {
    Grade.FOLLOW: Phrase("Follow one ray at a time."),
    Grade.COUNT: Phrase("Also count what is left."),
    Grade.WHAT_IF: Phrase("Also ask: what if?"),
}
_ROW = 35


class PuzzlesSlip(Slip):
    def __init__(self, context: Context, game: RayGame, stock: Stock, setup: Setup) -> None:
        super().__init__(context.newton, centred(214), _("Puzzles"))
        self._context, self._game, self._stock, self._setup = context, game, stock, setup
        self._message = ""
        if not can_be_given(setup):
            self._setup = game.setup_pref.default
            limits = _("Puzzles hide a known number, up to {most}, on up to {side}\xd7{side}.")
            self._message = limits.format(most=MOST_BALLS_GIVEN, side=MOST_SIDE_GIVEN)
        stock.prepare(self._setup, *Grade)

    def _row(self, grade: Grade) -> Rect:
        return Rect(self.body.x, self.body.y + 42 + _ROW * list(Grade).index(grade), self.body.width, _ROW - 6)

    def fields(self) -> list[Control]:
        grades = [
            Button(Rect(self._row(grade).topleft, (64, _ROW - 6)), name(), partial(self.open, grade), key=str(number))
            for number, (grade, name) in enumerate(zip(Grade, GRADES, strict=True), start=1)
        ]
        corner = self.rect.right - 27, self.rect.bottom - 25
        route = worksheet_route(self._context, self._setup)
        send = envelope_at(self.newton, corner, lambda: [route._replace(action=self.closing(route.action))])
        make = [] if self._message or self.newton.jobs.is_busy(self) else [Command(_("Make Your Own"), self._make, "m")]
        return [*grades, *button_row(self.newton.canvas, make, corner[1], left=self.body.x), send]

    def _make(self) -> None:
        self._context.prefs.set(SANDBOX_RULES, self._setup.rules)
        self._context.places.open_app("sandbox")
        self.newton.show_banner(_("Lay it out here, and then tap Hide."))

    def open(self, grade: Grade) -> None:
        self._message = ""
        self.newton.jobs.start(self, self._stock.take(self._setup, grade), self._begin)

    def _begin(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            self._context.places.open_puzzle(puzzle, Source.DEAL)
        else:
            self._message = _("None was found for this board. Try another grade, or another board.")

    def pulse(self) -> Hashable:
        return self.newton.jobs.is_busy(self) and str(panel.busy_phase(self.newton))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        body, setup = self.body, self._setup
        board = self._game.style.words.balls_on(setup.ball_count, rows=setup.rows, cols=setup.cols)
        canvas.text(board, Rect(body.topleft, (body.width, 12)), Font.BOLD, "centre")
        about = _("You get a few rays, and can't fire more. Just one layout fits them.")
        canvas.paragraph(about, Rect(body.x, body.y + 14, body.width, 24), align="centre")
        for grade, takes in _TAKES.items():
            row = self._row(grade)
            table = self._game.records(self._context.player).table(RoundKind.of(setup, grade=grade))
            line = Rect(row.x + 69, row.y + 3, row.width - 69, 12)
            canvas.text(takes(), line)
            record = _("None solved yet.")
            if table.fewest_turns:
                best = clock_time(table.fewest_turns[0].seconds)
                record = _("{solved:,} solved, best {best}").format(solved=table.first_wins, best=best)
            canvas.text(record if self._context.player.has_records else "", line.move(0, 12))
        foot = Rect(body.x, self.rect.bottom - 44, body.width - 44, 36)
        if self.newton.jobs.is_busy(self):
            canvas.text(_("Composing..."), foot.move(18, 0), Font.BOLD)
            panel.draw_busy(self.newton, (foot.x + 7, foot.centery))
        else:
            canvas.paragraph(self._message, foot)
