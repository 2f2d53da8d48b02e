"""The hider's turn."""

from functools import partial

from game.newton.drawing import BOARD, Font
from game.newton.ui import Button, Group, Icon, Scene, Screen, TitleLine, _, ngettext, spinner
from game.rules.marks import Marks
from game.rules.moves import Mark, ToggleBall
from game.rules.puzzle import puzzle_of
from game.solver.deals.fair import Fairness, find_twin
from scenes.kit import panel
from scenes.kit.bars import app_bar
from scenes.kit.dialogs import Question
from scenes.rays.board.live import LiveBoard
from scenes.rays.board.styles import BLACK_BOX_STYLE

from .between import HandOver
from .table import Table


class _HidersBoard(LiveBoard):
    most_balls = 0

    def _mark(self, mark: Mark) -> bool:
        balls = self.marks.layout.balls
        if isinstance(mark, ToggleBall) and mark.cell not in balls and len(balls) == self.most_balls:
            self.line = self.style.words.how_to_lift()
            return False
        return super()._mark(mark)


class HidingScene(Scene):
    def __init__(self, table: Table) -> None:
        super().__init__(table.context.newton)
        self._table, match = table, table.match
        self.board = _HidersBoard(self.newton, BLACK_BOX_STYLE, BOARD, Marks(match.hiding), (), self._keep)
        self.board.most_balls = match.setup.ball_count
        self._keep()

    @property
    def _left(self) -> int:
        return self.board.most_balls - len(self.board.marks.layout.balls)

    def _keep(self) -> None:
        self.newton.jobs.cancel(self)
        self._table.sitting.amend(self._table.match._replace(hiding=self.board.marks.layout))
        self.board.line = _("Tap Hide, and hand the Newton over.")
        if self._left:
            self.board.line = ngettext(
                "Tap a square to place {count} ball.", "Tap squares to place {count} balls.", self._left
            )

    def _check(self) -> None:
        if self._left:
            self.board.line = self.board.style.words.to_go(self._left)
        else:
            puzzle = puzzle_of(self.board.style.rules, self.board.marks.layout)
            self.work_on(find_twin(puzzle), self._hide)

    def _hide(self, fairness: Fairness) -> None:
        hide = Button(_("Hide"), partial(self._table.go_on, self._table.match.hidden()), "g")
        if fairness.twin:
            warning = _("This layout has a twin, and either one will count as right. Hide it anyway?")
            Question(self.newton, warning, hide).show()
        else:
            hide.action()

    def on_icon(self, icon: Icon) -> bool:
        if icon is Icon.ASSIST:
            self.board.line = _("Assist is off in a match.")
        return icon is Icon.ASSIST or self.board.on_icon(icon)

    def tick(self, is_in_view: bool) -> None:
        if not self.newton.is_watched:  # and anyone may wake it
            self.newton.navigator.replace(self, HandOver(self._table, partial(HidingScene, self._table)))

    def view(self) -> Screen:
        table, board = self._table, self.board
        placed = board.style.words.placed(placed=len(board.marks.layout.balls), hidden=board.most_balls)
        return Screen(
            TitleLine(table.name_of(table.match.hider, 120, Font.TITLE), [placed]),
            [board.view(self.press)],
            Group([panel.advice(board.line), spinner(panel.BUSY) if self.is_busy else None]),
            app_bar(self, table.context.places, [table.end_button()], [Button(_("Hide"), self._check, "g")]),
        )
