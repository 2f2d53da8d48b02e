"""The slip that offers puzzles with their rays given."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.newton.drawing import Font
from game.newton.ui import (
    Button,
    Column,
    Group,
    Node,
    Nodes,
    Paragraph,
    Phrase,
    Row,
    Slip,
    Space,
    Text,
    _,
    centred,
    spinner,
)
from game.rules.grades import MOST_BALLS_GIVEN, MOST_SIDE_GIVEN, Grade
from game.rules.kinds import RoundKind
from game.rules.puzzle import Puzzle, Setup, can_be_given
from game.saves.games import Source
from game.saves.ray_prefs import SANDBOX_RULES
from scenes.kit.app import Context
from scenes.kit.share.sending import send_button
from scenes.kit.text.figures import clock_time

from .game import RayGame
from .outcomes import grade_name
from .print.routes import worksheet_route
from .stock import Stock

_TAKES = {
    Grade.FOLLOW: Phrase("Follow one ray at a time."),
    Grade.COUNT: Phrase("Also count what is left."),
    Grade.WHAT_IF: Phrase("Also ask: what if?"),
}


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

    def fields(self) -> Nodes:
        setup, body = self._setup, self.body
        board = self._game.style.words.balls_on(setup.ball_count, rows=setup.rows, cols=setup.cols)
        about = _("You get a few rays, and can't fire more. Just one layout fits them.")
        foot = Rect(body.x, self.rect.bottom - 44, body.width - 44, 36)
        make = Row([Button(_("Make Your Own"), self._make, "m")], at=Rect(body.bottomleft, (foot.width, 19)))
        busy = Group([spinner((foot.x + 7, foot.centery)), Text(_("Composing..."), Font.BOLD, at=foot.move(18, 0))])
        return [
            Text(board, Font.BOLD, "centre"),
            Space(2),
            Paragraph(about, align="centre", height=28),
            Column([self._row(number, grade) for number, grade in enumerate(Grade, start=1)], gap=6),
            busy if self.is_busy else Paragraph(self._message, at=foot) if self._message else make,
        ]

    def _row(self, number: int, grade: Grade) -> Node:
        player = self._context.player
        table, record = self._game.records(player).table(RoundKind.of(self._setup, grade=grade)), _("None solved yet.")
        if table.fewest_turns:
            best = clock_time(table.fewest_turns[0].seconds)
            record = _("{solved:,} solved, best {best}").format(solved=table.first_wins, best=best)
        about = Column([Space(3), Text(_TAKES[grade]()), Text(record if player.has_records else "")])
        return Row(
            [Button(grade_name(grade), partial(self.open, grade), str(number), width=64), about], gap=5, height=29
        )

    def buttons(self) -> Nodes:
        route = worksheet_route(self._context, self._setup)
        return [send_button(self.newton, lambda: [replace(route, action=self.closing(route.action))])]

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
