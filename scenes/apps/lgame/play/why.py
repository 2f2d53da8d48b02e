"""The reason for Assist's word on a move: the reply that punishes it, or the places that it leaves the other L."""

from functools import partial
from math import ceil, sqrt

from pygame import Rect

from game.newton.drawing import BOARD, Canvas
from game.newton.ui import Drawing, Grid, Newton, Node, Scene, Screen, TitleLine, _, ngettext
from game.rules.codes.l_positions import in_rows
from game.rules.lgame.position import LMove, LPosition
from game.solver.lgame.play import simplest_best_move
from game.solver.lgame.table import LTable, Value
from scenes.kit import panel
from scenes.kit.bars import status_bar

from ..board import LBoard, pieces_of


class LWhyScene(Scene):
    def __init__(self, newton: Newton, table: LTable, position: LPosition, side: int, move: LMove) -> None:
        super().__init__(newton)
        self._side, self._after, self._worth = side, position.play(move), table.after(position, move)
        is_punished = self._worth.value is Value.LOSS
        self.reply = simplest_best_move(table, self._after) if is_punished else None
        self.places = [] if is_punished else [LMove(piece, self._after.discs) for piece in self._after.places()]

    def _card(self) -> Node:
        moves = self._worth.moves
        if self.reply and moves == 1:
            return panel.Card(_("This reply blocks you."), _("Your L then has no new place to go."))
        if self.reply:
            text = ngettext("It blocks you {count} move later.", "It blocks you {count} moves later.", moves - 1)
            return panel.Card(_("This reply wins, whatever you do."), text)
        if not self.places:
            return panel.Card(_("The other L has no place left."), _("So it is blocked, and you win."))
        heading = ngettext(
            "The other L has {count} place left.", "The other L has {count} places left.", len(self.places)
        )
        if self._worth.value is Value.WIN:
            return panel.Card(heading, _("Whichever it takes, and whatever disc it moves, you can force a win."))
        return panel.Card(heading, _("None of them can force a win, whatever disc it moves."))

    def _picture(self) -> Node:
        after, board = self._after, LBoard(self.newton.canvas, BOARD)
        if self.reply:
            return board.still(after.play(self.reply), self._side, before=after)
        if not self.places:
            return board.still(after, 1 - self._side)

        def paint(position: LPosition, canvas: Canvas, rect: Rect) -> None:
            LBoard(canvas, rect).paint(pieces_of(position, self._side))

        columns = max(2, ceil(sqrt(len(self.places))))
        boards = [Drawing(partial(paint, each), label=in_rows(each)) for each in map(after.play, self.places)]
        return Grid(boards, columns, (BOARD.width // columns, BOARD.width // columns), at=BOARD)

    def view(self) -> Screen:
        return Screen(TitleLine(_("Why?")), [self._picture()], self._card(), status_bar(self))
