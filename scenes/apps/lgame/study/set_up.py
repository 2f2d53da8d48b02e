"""Setting up any position with the pen."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, Font, Point
from game.newton.pen.press import Press
from game.newton.ui import (
    HISTORY_STEPS,
    Button,
    Choice,
    Column,
    Icon,
    Newton,
    Phrase,
    Row,
    Scene,
    Screen,
    Space,
    Text,
    TitleLine,
    _,
    chosen,
    picker,
)
from game.player.history import History
from game.rules.lgame.position import OPENING, LPosition, l_shapes
from game.rules.lgame.round import BLACK, STRIPED, LRound
from scenes.kit.bars import status_bar

from ..board import DISCS, LArea, LBoard, Pieces, pieces_of
from ..phrases import SIDES

_NAMES = SIDES | {DISCS: Phrase("Discs")}
_HOW = {
    BLACK: Phrase("Draw the black L, or tap its squares."),
    STRIPED: Phrase("Draw the striped L, or tap its squares."),
    DISCS: Phrase("Tap two squares for the discs, or drag them."),
}
_NO_L = {BLACK: Phrase("The black squares don't make an L."), STRIPED: Phrase("The striped squares don't make an L.")}


class Draft(LArea):
    """A position being set up, on any squares at all. What is laid down takes the place of what was there."""

    def __init__(self, board: LBoard, pieces: Pieces) -> None:
        super().__init__(board)
        self.history, self.in_hand, self.refusal = History(pieces), BLACK, ""

    @property
    def pieces(self) -> Pieces:
        return self.history.now

    def take_up(self, kind: int) -> None:
        self.in_hand, self.refusal = kind, ""

    def become(self, pieces: Pieces) -> None:
        self.history.add(pieces)
        self.refusal = ""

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
        return "" if discs == 2 else _("A position has two discs, not {discs}.", discs=discs)


class SetUpScene(Scene):
    def __init__(self, newton: Newton, position: LPosition, side: int, on_done: Callable[[LRound], object]) -> None:
        super().__init__(newton)
        self.draft = Draft(LBoard(newton.canvas, BOARD), pieces_of(position, side))
        self.side, self._on_done = side, on_done

    def _finish(self) -> None:
        pieces, self.draft.refusal = self.draft.pieces, self.draft.fault()
        if not self.draft.refusal:
            self.close()
            self._on_done(LRound(LPosition(pieces[self.side], pieces[1 - self.side], pieces[DISCS]), first=self.side))

    def on_icon(self, icon: Icon) -> bool:
        if has_stepped := icon in HISTORY_STEPS and self.draft.history.step(HISTORY_STEPS[icon]):
            self.draft.refusal = ""
        return has_stepped

    def view(self) -> Screen:
        draft, sides = self.draft, {side: name() for side, name in SIDES.items()}
        line = Text(
            draft.refusal or _HOW[draft.in_hand](), Font.BOLD if draft.refusal else Font.PLAIN, "centre", height=14
        )
        kinds = [
            Choice(name(), partial(draft.take_up, kind), key, state=chosen(kind == draft.in_hand), width=76)
            for key, (kind, name) in zip("123", _NAMES.items(), strict=True)
        ]
        to_move = picker(self.newton, _("To move"), sides, self.side, partial(setattr, self, "side"))
        left = [
            Button(_("Clear"), partial(draft.become, (0, 0, 0)), "c"),
            Button(_("Opening"), partial(draft.become, pieces_of(OPENING, BLACK))),
        ]
        choices = [line, Row(kinds, align="centre", height=23), Row([Space(53), to_move, Space(31)], height=21)]
        return Screen(
            TitleLine(_("Set Up a Position")),
            [draft.board.view(draft.pieces, partial(draft.board.paint, draft.pieces), draft)],
            Column(choices, gap=1, at=Rect(3, PANEL.y + 1, 234, 60)),
            status_bar(self, left, [Button(_("Done"), self._finish, "g")]),
        )
