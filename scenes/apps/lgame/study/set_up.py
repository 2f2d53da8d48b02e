"""Setting up any position with the pen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, Canvas, Font, Point
from game.newton.pen.press import Press
from game.newton.ui import Choice, Command, Control, Icon, Newton, Phrase, Scene, _, draw_title, picker
from game.rules.lgame.position import START, LPosition, l_shapes
from game.rules.lgame.round import BLACK, STRIPED, LRound
from scenes.kit import panel
from scenes.kit.bars import status_bar

from ..board import LArea, LView
from ..phrases import SIDES

DISCS = 2  # the third thing to lay down, after BLACK and STRIPED
_NAMES = SIDES | {DISCS: Phrase("Discs")}
_HOW = {
    BLACK: Phrase("Draw the black L, or tap its squares."),
    STRIPED: Phrase("Draw the striped L, or tap its squares."),
    DISCS: Phrase("Tap two squares for the discs, or drag them."),
}
_NO_L = {BLACK: Phrase("The black squares don't make an L."), STRIPED: Phrase("The striped squares don't make an L.")}

Pieces = tuple[int, ...]  # black, striped and the discs


def _pieces_of(position: LPosition, side: int) -> Pieces:
    return (
        (position.mover, position.other, position.discs)
        if side == BLACK
        else (position.other, position.mover, position.discs)
    )


class Draft(LArea):
    """A position being set up, on any squares at all. What is laid down takes the place of what was there."""

    def __init__(self, view: LView, pieces: Pieces) -> None:
        super().__init__(view)
        self.pieces, self.in_hand, self.refusal = pieces, BLACK, ""
        self._earlier: list[Pieces] = []

    def take_up(self, kind: int) -> None:
        self.in_hand, self.refusal = kind, ""

    def become(self, pieces: Pieces) -> None:
        self._earlier.append(self.pieces)
        self.pieces, self.refusal = pieces, ""

    def undo(self) -> bool:
        can_undo = bool(self._earlier)
        if can_undo:
            self.pieces, self.refusal = self._earlier.pop(), ""
        return can_undo

    def _lay(self, kind: int, squares: int) -> None:
        self.become(tuple(squares if each == kind else piece & ~squares for each, piece in enumerate(self.pieces)))

    def on_tap(self, point: Point) -> None:
        self._lay(self.in_hand, self.pieces[self.in_hand] ^ self.bit_at(point))

    def on_stroke(self, press: Press) -> None:
        start, shape = self.bit_at(press.start), self.l_drawn_by(press)
        dragged = next((kind for kind, piece in enumerate(self.pieces) if piece & start), None)
        if shape and self.in_hand != DISCS:
            self._lay(self.in_hand, shape)
        elif dragged == DISCS:
            self._lay(DISCS, self.pieces[DISCS] ^ start | self.bit_at(press.point))
        elif dragged is not None and (place := self.slid_by(press, self.pieces[dragged])):
            self._lay(dragged, place)
        else:
            self.refusal = _("That is not an L.") if self.in_hand != DISCS else ""

    def fault(self) -> str:
        """Why this is no position, if it isn't."""
        for side in SIDES:
            if self.pieces[side] not in l_shapes():
                return _NO_L[side]()
        discs = self.pieces[DISCS].bit_count()
        return "" if discs == 2 else _("A position has two discs, not {discs}.").format(discs=discs)


class SetUpScene(Scene):
    area: Draft

    def __init__(self, newton: Newton, position: LPosition, side: int, on_done: Callable[[LRound], object]) -> None:
        super().__init__(newton)
        self.area = Draft(LView(newton.canvas, BOARD), _pieces_of(position, side))
        self.side, self._on_done = side, on_done

    def _let_move(self, side: int) -> None:
        self.side = side

    def _finish(self) -> None:
        pieces, self.area.refusal = self.area.pieces, self.area.fault()
        if not self.area.refusal:
            self.close()
            self._on_done(LRound(LPosition(pieces[self.side], pieces[1 - self.side], pieces[DISCS]), first=self.side))

    def controls(self) -> list[Control]:
        draft, sides = self.area, {side: name() for side, name in SIDES.items()}
        place = Rect(6, PANEL.y + 16, 76, 23)
        kinds = [
            Choice(place.move(76 * kind, 0), name(), partial(draft.take_up, kind), kind == draft.in_hand, key=key)
            for key, (kind, name) in zip("123", _NAMES.items(), strict=True)
        ]
        left = [
            Command(_("Clear"), partial(draft.become, (0, 0, 0)), "c"),
            Command(_("Opening"), partial(draft.become, _pieces_of(LPosition.parse(START), BLACK))),
        ]
        return [
            *kinds,
            picker(self.newton, Rect(56, PANEL.y + 40, 150, 21), _("To move"), sides, self.side, self._let_move),
            *status_bar(self, left, [Command(_("Done"), self._finish, "g")], self.close),
        ]

    def on_icon(self, icon: Icon) -> bool:
        return icon is Icon.UNDO and self.area.undo()

    def draw(self, canvas: Canvas) -> None:
        draft = self.area
        draw_title(canvas, _("Set Up a Position"))
        draft.view.board()
        for side in SIDES:
            draft.view.piece(draft.pieces[side], side)
        draft.view.discs(draft.pieces[DISCS])
        line = Rect(panel.LINE.topleft, (panel.LINE.width, 12))
        canvas.text(draft.refusal or _HOW[draft.in_hand](), line, Font.BOLD if draft.refusal else Font.PLAIN, "centre")
