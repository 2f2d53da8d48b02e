"""A turn while the pen is making it: the L first, then perhaps a disc. Nothing counts until Done."""

from collections.abc import Callable
from functools import partial

from game.newton.drawing import Canvas, Point, effects
from game.newton.pen.gestures import filled_in, is_scrub
from game.newton.pen.press import Press
from game.newton.ui import Action, Icon, Newton, Node, Phrase, Sound, _
from game.rules.errors import IllegalMove
from game.rules.lgame.position import LMove, LPosition, cells_in
from game.rules.lgame.round import BLACK
from scenes.kit.sheets import PICTURE, Sheet
from scenes.kit.text.refusals import why_refused

from .board import LArea, LBoard, pieces_of
from .phrases import L_REFUSALS

DRAW_IT = Phrase("Draw or slide your L, or tap four squares.")


Judge = Callable[[LPosition, LMove], str]  # has a word for a turn, once its L is whole


def _in_a_game(position: LPosition, move: LMove) -> str:
    return _("Now move a disc, or tap Done.") if move.discs == position.discs else _("Tap Done to end your turn.")


def _on_a_sheet(position: LPosition, move: LMove) -> str:
    return _("Now you may move a disc.") if move.discs == position.discs else _("That is a whole turn.")


class Turn(LArea):
    def __init__(
        self,
        newton: Newton,
        board: LBoard,
        position: LPosition,
        side: int,
        on_pen: Callable[[], bool] = lambda: True,
        judge: Judge = _in_a_game,
    ) -> None:
        """`on_pen` is told of each tap and stroke, and says whether it may count."""
        super().__init__(board)
        self._newton, self._position, self._side, self._on_pen, self._judge = newton, position, side, on_pen, judge
        self.chosen = 0  # up to four squares; four are always a legal L
        self.discs = position.discs
        self.lifted = 0  # a disc that has been tapped
        self.line = DRAW_IT()
        self.on_laid: Action = lambda: None  # is told when `chosen` or `discs` changes

    @property
    def move(self) -> LMove | None:
        return LMove(self.chosen, self.discs) if self.chosen.bit_count() == 4 else None

    def choose(self, squares: int, discs: int = 0) -> None:
        """Put the L down, or a part of it. Without `discs`, one that was moved goes back."""
        try:
            if squares.bit_count() >= 4:
                self._position.check_place(squares)
        except IllegalMove as refusal:
            self.line = why_refused(refusal, L_REFUSALS)
            return
        self.chosen, self.discs, self.lifted = squares, discs or self._position.discs, 0
        if self.move:
            self.line = self._judge(self._position, self.move)
        elif squares:
            self.line = _("{left} more to go. A second tap lets a square go.", left=4 - squares.bit_count())
        else:
            self.line = DRAW_IT()
        self.on_laid()
        self._newton.play(Sound.CLICK)

    def undo(self) -> bool:
        """The disc first, then the L."""
        can_undo = bool(self.chosen)
        if can_undo:
            self.choose(self.chosen if self.discs != self._position.discs else 0)
        return can_undo

    def on_icon(self, icon: Icon) -> bool:
        return icon is Icon.UNDO and self.undo()

    def on_tap(self, point: Point) -> LMove | None:
        """The move is returned once a disc has made it whole."""
        square = self.bit_at(point)
        if not self._on_pen():
            return None
        if square & self.chosen:
            self.choose(self.chosen ^ square)
        elif not self.move:
            if square & self.discs and not self.chosen:
                self.line = _("Move your L first, and then a disc.")
            elif square & (self.discs | self._position.other):
                self.line = _("That square is on another piece.")
            else:
                self.choose(self.chosen | square)
        elif square & self.lifted:
            self.choose(self.chosen, self.discs)
        elif square & self.discs:
            self.lifted, self.line = square, _("Now tap a free square for that disc.")
        elif self.lifted:
            return self._move_disc(self.lifted, square)
        else:
            self.line = _("Tap a disc to move it, or your L to change it.")
        return None

    def _move_disc(self, disc: int, target: int) -> LMove | None:
        # One disc a turn: taking up the other puts the first back.
        start = self._position.discs
        staying = start ^ disc if disc & start else start & self.discs
        if not target or target & (self.chosen | self._position.other | staying):
            self.line = _("A disc needs a free square.")
            return None
        self.choose(self.chosen, staying | target)
        return self.move if self.discs != start else None

    def _dragged_disc(self, press: Press | None) -> int:
        return self.bit_at(press.start) & self.discs if press and press.strayed and self.move else 0

    def leaves_ink(self, press: Press) -> bool:
        return not self._dragged_disc(press)

    def on_stroke(self, press: Press) -> LMove | None:
        if not self._on_pen():
            return None
        if disc := self._dragged_disc(press):
            return self._move_disc(disc, self.bit_at(press.point))
        shape, start = self.l_drawn_by(press), self.bit_at(press.start)
        if self.chosen and not shape and is_scrub(press.trail):
            self._rub_out(press)
        elif shape:
            self.choose(shape)
        elif start & (self.chosen or self._position.mover):
            self._slide(press)
        elif start & self.discs:
            self.line = _("Move your L first, and then a disc.")
        elif any(map(self.bit_at, filled_in(press.trail))):
            self.line = _("That is not an L.")
        return None

    def on_eraser(self, press: Press) -> None:
        if self.chosen & sum({*map(self.bit_at, filled_in(press.trail))}) and self._on_pen():
            self._rub_out(press)

    def _rub_out(self, press: Press) -> None:
        self.choose(0)
        self._newton.animate(effects.clouds(press.point))
        self._newton.play(Sound.POOF)

    def _slide(self, press: Press) -> None:
        place = self.slid_by(press, self.chosen or self._position.mover)
        if place and not place & (self._position.other | self._position.discs):
            self.choose(place)
        else:
            self.line = _("It can't slide there. Draw it in its new place.")

    def sketch(self, canvas: Canvas) -> None:
        self._paint(LBoard(canvas, self.board.area), None, None)

    def view(
        self,
        press: Press | None,
        on_move: Callable[[LMove], object] = lambda move: None,
        before: LPosition | None = None,
        progress: float = 1,
    ) -> Node:
        """Until the turn is begun it shows the move from `before`, which has got as far as `progress`."""
        board, position = self.board, self._position
        paint = partial(self._paint, board, press, before)
        if before and progress < 1:
            paint = partial(board.paint_move, before, position, 1 - self._side, progress)
        pieces = pieces_of(LPosition(self.chosen or position.mover, position.other, self.discs), self._side)
        return board.view(pieces, paint, self, on_move)

    def _paint(self, board: LBoard, press: Press | None, before: LPosition | None) -> None:
        position, dragged = self._position, self._dragged_disc(press)
        if self.chosen or (press and press.strayed):
            before, position = position, LPosition(self.chosen, position.other, self.discs & ~(self.lifted | dragged))
        board.paint(pieces_of(position, self._side), before)
        for cell in cells_in(self.lifted & ~dragged):
            board.disc_at(board.rect(cell).center, is_lifted=True)
        if press and dragged:
            board.disc_at(press.point, is_lifted=True)


def turn_on(newton: Newton, sheet: Sheet, judge: Judge = _on_a_sheet) -> Turn:
    """A sheet's live picture, which has no Done."""
    turn = Turn(newton, LBoard(newton.canvas, PICTURE), LPosition.parse(sheet["board"]), BLACK, judge=judge)
    if "drawn" in sheet:
        turn.choose(LMove.parse(sheet["drawn"]).piece)
    turn.line = _(sheet["try"]) if "try" in sheet else _("Try it: draw the black L somewhere new.")
    return turn
