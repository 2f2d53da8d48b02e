"""A round of rays under the pen: marks, the pencil and the guess. Each way to play adds what is its own."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Literal

from pygame import Rect

from game.newton.drawing import PANEL, TITLE
from game.newton.ui import Button, Group, Node, Nodes, Row, Shortcut, _
from game.player.sitting import HistoryMove, Played, Sitting
from game.rules.moves import Erase, GiveUp, Guess, Move, Pencil, SetNotes, ToggleBall
from game.rules.round import Round
from game.saves.ray_prefs import TICK_MARKERS
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.assist import AssistCard
from scenes.kit.game import GameScene
from scenes.kit.share.sending import Shareable

from ..board.board import BoardMove
from ..board.corner import CornerButton
from ..board.overlay import Overlay
from ..board.terms import RAY_REFUSALS
from ..game import Par, RayGame
from ..print.routes import share_puzzle
from .round_board import RoundBoard

if TYPE_CHECKING:
    from scenes.kit.pages import PagedScene

    from ..hints.assist import RayAssist

_TIME_IN_TITLE = Rect(TITLE.right - 36, 0, 40, TITLE.bottom)
_LARGEST_CORNER = 24
_PENCIL_ROW = Rect(3, PANEL.bottom - 27, PANEL.width - 6, 19)


class RoundScene(GameScene[Round]):
    refusals, giving_up = RAY_REFUSALS, GiveUp()

    def __init__(self, context: Context, game: RayGame, sitting: Sitting[Round]) -> None:
        super().__init__(context, sitting, AssistCard(context.newton, self._make_assist))
        self._game, self.style = game, game.style
        self.board = RoundBoard(self.newton, self.style, self.round)
        self.give_up_question = self.style.words.give_up

    def _make_assist(self) -> RayAssist:
        from ..hints.assist import RayAssist

        return RayAssist(self.newton, lambda: self.round.view(), self.take, self._lesson_shower())

    def _lesson_shower(self) -> Callable[[str], object] | None:
        return None

    def make_review(self) -> PagedScene:
        from ..review.scene import ReviewScene

        return ReviewScene(self.newton, self.style, self.round, self._par(), self._shareable)

    def _par(self) -> Par:
        return Par(self.newton.jobs, self.round.puzzle)

    def _shareable(self) -> Shareable:
        return share_puzzle(self.context, self.round.puzzle)

    def say(self, line: str) -> None:
        if self.is_panel_free and not self.round.is_over:
            self.board.line = line
        else:
            super().say(line)

    def take(self, move: BoardMove | Move | HistoryMove) -> bool:
        balls, assist = self.round.balls, self.assist_card.assist
        if self.board.answers(move):
            if move is HistoryMove.UNDO:
                self.assist_card.close()  # the answer needs the panel
        elif isinstance(move, SetNotes) and balls.issuperset(move.cells) and not self.round.is_over:
            self.say(self.style.words.how_to_lift())
        elif not (isinstance(move, ToggleBall) and move.cell not in balls and assist and assist.ask_about(move.cell)):
            return self.play(move)
        return False

    def on_change(self, played: Played) -> None:
        super().on_change(played)
        self.board.follow(played, self.round)

    def _tap_pencil(self) -> None:
        before = self.round.before_pencil
        if before and before != self.round.marks:
            self.board.line = _("Keep what you pencilled, or discard it.")
        else:
            self.play(Pencil.DISCARD if before else Pencil.TAKE_UP)
        self.assist_card.close()

    def _clear_all(self) -> None:
        if self.play(Erase(self.round.marks.cells)):
            self.board.line = _("Cleared. Undo brings it all back.")

    @property
    def has_been_played(self) -> bool:
        return not all(isinstance(move, Pencil) for move in self.round.moves)

    @property
    def has_room_for_redo(self) -> bool:
        return super().has_room_for_redo and not self.round.before_pencil

    def chief_button(self) -> Button | None:
        return Button(self.style.words.guess(), self._guess, "g")

    def _guess(self) -> None:
        placed = len(self.round.balls)
        has_a_misfit = bool(placed) and self.round.kind.keeps_markers and self.board.pick_out_a_misfit()
        if has_a_misfit:
            self.assist_card.close()
        if question := self.board.words.doubt(placed, has_a_misfit):
            self.ask(question, Button(self.style.words.guess(), self._judge, "g"))
        else:
            self._judge()

    def _judge(self) -> None:
        self.play(Guess())

    def pulse(self) -> Hashable:
        return super().pulse(), self.board.pulse(self.newton.navigator.top is self)

    def title(self) -> Node:
        is_running = self.shown_seconds is not None and not self.round.is_over
        pause = Shortcut(lambda point: self.pause(), at=_TIME_IN_TITLE) if is_running else None
        return Group([self.board.title(self.style.words.title(), self.shown_seconds), pause])

    def overlay(self) -> Overlay | None:
        return self.assist_card.assist.shown.overlay if self.assist_card.assist else None

    def corner(self, side: Literal["left", "right"]) -> Rect:
        """A lower corner that the edge squares leave free."""
        grid = self.board.geometry.grid
        left, top = max(grid.right + 2, PANEL.right - _LARGEST_CORNER), max(grid.bottom + 2, PANEL.y - _LARGEST_CORNER)
        if side == "left":
            return Rect(0, top, min(grid.left - 1, _LARGEST_CORNER), PANEL.y - top)
        return Rect(left, top, PANEL.right - left, PANEL.y - top)

    def beside_board(self) -> Nodes:
        state = _("on") if self.round.before_pencil else ""
        pencil = CornerButton(
            _("Pencil"), self._tap_pencil, "t", sprite="parts/pencil", state=state, at=self.corner("right")
        )
        return [] if self.round.is_over else [pencil]

    def above_board(self) -> Node | None:
        place = self.corner("right").move_to(y=TITLE.bottom + 1)
        clear = CornerButton(_("Clear All"), self._clear_all, "c", sprite="parts/small-bin", at=place)
        return clear if self.round.marks.cells and not self.round.is_over else None

    def title_and_board(self) -> tuple[Node, Nodes]:
        board = self.board.view(self.press, self.overlay(), self.context.prefs[TICK_MARKERS], self.take)
        return self.title(), [self.above_board(), board, *self.beside_board()]

    def playing_panel(self, greeting: str, foot: Node | None = None) -> Node:
        """The line of advice. Under it are the pencil's buttons, or Redo, or `foot`, or else the legend."""
        if self.round.before_pencil:
            discard = Button(_("Discard"), partial(self.play, Pencil.DISCARD), "b")
            keep = Button(_("Keep"), partial(self.play, Pencil.KEEP), "k")
            foot = Row([discard, keep], gap=2, align="right", at=_PENCIL_ROW)
        elif self.redo_button:
            foot = Row([self.redo_button], align="centre", at=panel.FOOT)
        return Group([self.board.advice(self.press, greeting), foot or self.board.legend()])
