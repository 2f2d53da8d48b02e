"""A round of rays under the pen, in any way to play: marks, the pencil and the guess."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from pygame import Rect

from game.newton.drawing import PANEL, TITLE
from game.newton.ui import Button, Group, Node, Nodes, Row, Screen, Shortcut, Space, SpriteButton, _
from game.player.sitting import HistoryMove, Sitting
from game.rules.moves import Erase, Fire, GiveUp, Guess, Pencil, SetNotes, ToggleBall
from game.rules.round import Round
from game.rules.score import judge, telling_port
from game.saves.ray_prefs import SECOND_CHANCE, TICK_MARKERS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.assist import AssistCard
from scenes.kit.game import GameScene, Way
from scenes.kit.share.sending import Shareable, routes_for, send_button

from ..board.geometry import Geometry
from ..board.overlay import Overlay
from ..board.terms import RAY_REFUSALS
from ..game import RayGame, par_for
from .result import share_round
from .round_board import RoundBoard

if TYPE_CHECKING:
    from ..hints.assist import RayAssist

_TIME_IN_TITLE = Rect(TITLE.right - 36, 0, 40, TITLE.bottom)
_LARGEST_CORNER = 24
_PENCIL_ROW = Rect(3, PANEL.bottom - 27, PANEL.width - 6, 19)


class Guide(Protocol):
    """Leads a newcomer through a round, move by move. What it gives takes the place of the usual."""

    def answers(self, move: object, board: RoundBoard) -> bool: ...
    def overlay(self) -> Overlay | None: ...
    def pointer(self, geometry: Geometry) -> Node | None: ...
    def panel(self) -> Node | None: ...
    def pulse(self) -> Hashable: ...


@dataclass(eq=False, repr=False, kw_only=True)
class RayWay(Way):
    title: str
    greeting: Callable[[], str]  # until the first move
    offer: Callable[[], Node | None] = lambda: None  # beside that
    foot: Callable[[RoundBoard], Node] = RoundBoard.legend
    show_lesson: Callable[[str], object] | None = None  # of a hint
    effort: Callable[[], str] = str  # in place of the shots, in the title
    round_in: Callable[[Any], Round] = lambda round_: round_  # given the sitting's
    guide: Guide | None = None


class PlayScene(GameScene[RayWay]):
    refusals, giving_up = RAY_REFUSALS, GiveUp()

    def __init__(self, context: Context, game: RayGame, sitting: Sitting[Any], way: RayWay) -> None:
        super().__init__(context, sitting, way, AssistCard(context.newton, self._make_assist))
        self._game, self.style, self.give_up_question = game, game.style, game.style.words.give_up
        self.board = RoundBoard(
            self.newton, self.style, self.round, lambda: context.prefs[TICK_MARKERS], sitting.saved.pins
        )
        self._find_par()

    @property
    def round(self) -> Round:
        return self.way.round_in(self.sitting.round)

    def _find_par(self) -> None:
        if self.round.is_over:
            self._par = par_for(self.round, self.sitting.saved.ending)
            self.newton.jobs.start(self._par, self._par.answer(), self.sitting.set_par)  # which outlasts the screen

    def _make_assist(self) -> RayAssist:
        from ..hints.assist import RayAssist

        return RayAssist(self.newton, lambda: self.round.view(), self.take, self.way.show_lesson, self._note_hint)

    def _note_hint(self, lesson: str) -> None:
        self.sitting.note(hints=(*self.sitting.saved.hints, lesson))

    def review(self) -> None:
        from ..review.scene import ReviewScene

        ReviewScene(self.newton, self.style, self.round, self._par, self.code).show()

    def code(self) -> Shareable:
        return share_round(self.context, self._game, self.sitting.saved, self.round)

    def say(self, line: str) -> None:
        if self.is_panel_free and not (self.round.is_over or (self.way.guide and self.way.guide.panel())):
            self.board.line = line
        else:
            super().say(line)

    def answers(self, move: Any, is_sure: bool) -> bool:
        balls, assist = self.round.balls, self.assist_card.assist
        if isinstance(move, Guess | Pencil) or (move is HistoryMove.UNDO and self.board.doubts_undo):
            self.assist_card.close()  # the answer needs the panel
        if (self.way.guide and self.way.guide.answers(move, self.board)) or self.board.answers(move):
            return True
        match move:
            case SetNotes(cells) if balls.issuperset(cells) and not self.round.is_over:
                self.say(self.style.words.how_to_lift())
                return True
            case ToggleBall(cell) if assist and cell not in balls:
                return bool(assist.ask_about(cell))
            case Guess():
                return (not is_sure and self._doubts_the_guess()) or self._gives_a_second_chance()
        return False

    def _doubts_the_guess(self) -> bool:
        placed = len(self.round.balls)
        has_a_misfit = bool(placed) and self.round.kind.keeps_markers and self.board.pick_out_a_misfit()
        if question := self.board.words.doubt(placed, has_a_misfit):
            self.confirm(question, self._guess_button, Guess())
        return bool(question)

    def _gives_a_second_chance(self) -> bool:
        if not self.context.prefs[SECOND_CHANCE] or self.way.why_no_assist() or judge(self.round).won:
            return False
        self.note_help()
        if self.board.pick_out_a_misfit():
            self.board.line = self.style.words.refuted()
        elif port := telling_port(self.round):
            self.take(Fire(port))
            self.board.pick_out_a_misfit()
            self.board.line = _("Not yet. Here is a ray that shows it, and you can play on.")
        else:
            self.board.line = self.board.words.miscounted()
        return True

    def take(self, move: Any, is_sure: bool = False) -> bool:
        is_made = super().take(move, is_sure)
        self.sitting.note(pins=(*map(str, self.board.pinned),))
        return is_made

    def follow(self, move: Any) -> None:
        self.board.follow(move, self.round)
        self._find_par()

    def pulse(self) -> Hashable:
        nod = self.way.guide.pulse() if self.way.guide else None
        return super().pulse(), self.board.pulse(self.newton.navigator.top is self), nod

    @property
    def _guess_button(self) -> Button:
        return Button(self.style.words.guess(), partial(self.take, Guess()), "g")

    def view(self) -> Screen:
        way, guide, assist, is_over = self.way, self.way.guide, self.assist_card.assist, self.round.is_over
        is_running = self.shown_seconds is not None and not is_over
        pause = Shortcut(lambda point: self.pause(), at=_TIME_IN_TITLE) if is_running else None
        title = Group([self.board.title(way.title, way.effort(), self.shown_seconds), pause])
        prompt = guide.overlay() if guide else None
        overlay = prompt or (assist.shown.overlay if assist else None)
        board = self.board.view(self.press, overlay, self.take)
        body = (
            [board, None if self.press else guide.pointer(self.board.geometry)] if guide else self._with_corners(board)
        )
        advice = way.result() if is_over else (guide and guide.panel()) or self._advice()
        return self.screen(title, body, advice, None if prompt else self._guess_button)

    def _with_corners(self, board: Node) -> Nodes:
        """The board, with buttons in the corners that its edge squares leave free."""
        round_, grid = self.round, self.board.geometry.grid
        x, y = max(grid.right + 2, PANEL.right - _LARGEST_CORNER), max(grid.bottom + 2, PANEL.y - _LARGEST_CORNER)
        right = Rect(x, y, PANEL.right - x, PANEL.y - y)
        left, send = right.move_to(x=0, width=min(grid.left - 1, _LARGEST_CORNER)), None
        if self.way.shows_code:
            send = send_button(self.newton, lambda: routes_for(self.context, self.code(), keys_copy_result=True), left)
        if round_.is_over:
            return [board, send]
        erase, top = partial(self.take, Erase(round_.marks.cells)), right.move_to(y=TITLE.bottom + 1)
        clear = SpriteButton(_("Clear All"), erase, "c", sprite="parts/small-bin", at=top)
        take_up = partial(self.take, Pencil.DISCARD if round_.before_pencil == round_.marks else Pencil.TAKE_UP)
        state = _("on") if round_.before_pencil else ""
        pencil = SpriteButton(_("Pencil"), take_up, "t", sprite="parts/pencil", state=state, at=right)
        return [clear if round_.marks.cells else None, board, send, pencil]

    def _advice(self) -> Node:
        """Under it are Redo and the pencil's buttons, or else the legend."""
        foot = self.way.foot(self.board)
        if self.round.before_pencil:
            discard = Button(_("Discard"), partial(self.take, Pencil.DISCARD), "b")
            keep = Button(_("Keep"), partial(self.take, Pencil.KEEP), "k")
            foot = Row([self.redo_button, Space(), discard, keep], gap=2, at=_PENCIL_ROW)
        elif self.redo_button:
            foot = Row([self.redo_button], align="centre", at=panel.FOOT)
        return Group([self.board.advice(self.press, self.way.greeting, self.way.offer()), foot])
