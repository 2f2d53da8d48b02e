"""A round of rays under the pen: marks, the pencil, Undo and the guess. A game alone and a match each add their own."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING

from game.newton.drawing import Canvas, Point
from game.newton.ui import Command, Control, Phrase, _
from game.player.sitting import Sitting
from game.rules.grid import Cell
from game.rules.moves import Erase, GiveUp, Guess, Move, Pencil
from game.rules.round import Round
from game.saves.ray_prefs import TICK_MARKERS
from scenes.kit.app import Context
from scenes.kit.assist import AssistCard
from scenes.kit.game import GameScene

from ..board.terms import RAY_REFUSALS
from ..game import RayGame
from .pencil import clear_all, pencil_button, pencil_row
from .round_board import TIME_IN_TITLE, RoundBoard

if TYPE_CHECKING:
    from ..hints.assist import RayAssist

_TIDIED: dict[Pencil | type[Erase], Phrase] = {
    Pencil.TAKE_UP: Phrase("Try an idea in pencil.\nThen keep it, or discard it."),
    Pencil.KEEP: Phrase("Kept."),
    Pencil.DISCARD: Phrase("Your marks are as they were."),
    Erase: Phrase("Cleared. Undo brings it all back."),
}


class RoundScene(GameScene[Round]):
    refusals, giving_up = RAY_REFUSALS, GiveUp()

    def __init__(self, context: Context, game: RayGame, sitting: Sitting[Round]) -> None:
        super().__init__(context, sitting, AssistCard(context.newton, self._make_assist))
        self._game, self.style = game, game.style
        self.board = RoundBoard(self.newton, self.style, self)
        self.area = self.board.area
        self.give_up_question = self.style.words.give_up

    def draw_title(self, canvas: Canvas) -> None:
        self.board.draw_title(canvas, self.style.words.title(), self.shown_seconds)

    def _make_assist(self) -> RayAssist:
        from ..hints.assist import RayAssist

        return RayAssist(self.newton, lambda: self.round.view(), self.board.act, self._lesson_shower())

    def _lesson_shower(self) -> Callable[[str], object] | None:
        return None

    def say(self, line: str) -> None:
        if self.is_panel_free and not self.round.is_over:
            self.board.line = line
        else:
            super().say(line)

    def is_a_question(self, cell: Cell) -> bool:
        return bool(self.assist_card.assist and self.assist_card.assist.ask_about(cell))

    def on_tap(self, point: Point) -> None:
        if TIME_IN_TITLE.collidepoint(point) and self.shown_seconds is not None and not self.round.is_over:
            self.pause()

    def undo(self) -> bool:
        if self.board.says_that_a_shot_stays():
            self.assist_card.close()
            return False
        is_undone = super().undo()
        if is_undone:
            self.board.line = _("Undone.")
        return is_undone

    def redo(self) -> bool:
        is_redone = super().redo()
        if is_redone:
            self.board.line = _("Redone.")
        return is_redone

    def _tap_pencil(self) -> None:
        before = self.round.before_pencil
        if before and before != self.round.marks:
            self.board.line = _("Keep what you pencilled, or discard it.")
        else:
            self._tidy(Pencil.DISCARD if before else Pencil.TAKE_UP)
        self.assist_card.close()

    def _tidy(self, move: Move) -> None:
        if self.play(move):
            self.board.line = _TIDIED[move if isinstance(move, Pencil) else Erase]()

    @property
    def has_been_played(self) -> bool:
        return not all(isinstance(move, Pencil) for move in self.round.moves)

    def ways_to_start_afresh(self) -> list[Command]:
        return clear_all(self.round.marks, self._tidy)

    @property
    def has_room_for_redo(self) -> bool:
        return super().has_room_for_redo and not self.round.before_pencil

    def controls(self) -> list[Control]:
        pencil = pencil_button(self.board.area.geometry, bool(self.round.before_pencil), self._tap_pencil)
        return [*super().controls(), *([] if self.round.is_over else [pencil])]

    def chief_commands(self) -> list[Command]:
        return [Command(self.style.words.guess(), self._guess, "g")]

    def _guess(self) -> None:
        placed = len(self.round.balls)
        has_a_misfit = bool(placed) and self.round.kind.keeps_markers and self.board.pick_out_a_misfit()
        if has_a_misfit:
            self.assist_card.close()
        if question := self.board.words.doubt(placed, has_a_misfit):
            self.ask(question, Command(self.style.words.guess(), self._judge, "g"))
        else:
            self._judge()

    def _judge(self) -> None:
        self.play(Guess())

    def on_change(self) -> None:
        super().on_change()
        self.board.on_change()

    def panel_controls(self) -> list[Control]:
        if self.round.before_pencil and self.is_panel_free:
            return pencil_row(self.newton.canvas, self.round.marks, self._tidy)
        return super().panel_controls()

    def pulse(self) -> Hashable:
        return super().pulse(), self.board.pulse(self.newton.navigator.top is self)

    def draw_board(self, canvas: Canvas) -> None:
        assist = self.assist_card.assist
        self.draw_title(canvas)
        self.board.draw(self.press, assist and assist.shown.overlay, self.context.prefs[TICK_MARKERS])
