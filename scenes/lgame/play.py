"""An L game in progress."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.drawing.regions import BOARD, PANEL, Point
from game.newton.pen.press import Press
from game.newton.ui.bars import Command, button_row, draw_title
from game.newton.ui.controls import Action, Control
from game.newton.ui.scene import Scene
from game.newton.ui.sound import Sound
from game.player.match import Match
from game.rules.lgame import LMove
from game.rules.lround import BLACK, PERSON, STRIPED, Call, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC
from game.solver.lplay import choose_move
from game.solver.work import Work

from ..match.scene import MatchScene
from ..parts import panel
from ..words.figures import counted
from ..words.refusals import L_REFUSALS
from .assist import LAssist
from .turn import DRAW_IT, Turn
from .view import SIDES, LView
from .words import OPPONENTS, record_against

if TYPE_CHECKING:
    from .program import LGame

_MOVE_SECONDS = 1.1
_FOOT = Rect(8, PANEL.bottom - 20, 224, 12)


class LPlayScene(MatchScene[LRound]):
    refusals = L_REFUSALS

    def __init__(self, program: LGame, match: Match[LRound]) -> None:
        super().__init__(program.kit, match)
        self._program, self.view = program, LView(self.newton.canvas, BOARD)
        self._shown_from: float | None = None  # when the computer's move began to be shown
        self.can_set_a_record = match.round.level != PERSON
        self._begin_turn()

    def _begin_turn(self) -> None:
        round_ = self.round
        self.turn = Turn(self.newton, self.view, round_.position, round_.side)
        if round_.level == PERSON:
            self.turn.line = f"{SIDES[round_.side]} to move. {DRAW_IT}"
        self.newton.jobs.cancel(self)
        if round_.is_computers_turn:
            self.newton.jobs.start(self, self._think(), self._play_for_computer)

    def _think(self) -> Work[LMove]:
        table = yield from self._program.table()
        return (yield from choose_move(table, self.round.position, self.round.level, self.kit.rng))

    def _play_for_computer(self, move: LMove) -> None:
        self._shown_from = self.newton.clock.seconds()
        self.play(move)

    @property
    def _progress(self) -> float | None:
        """How far the computer's move has been shown, while it is being."""
        if self._shown_from is None or self.press:
            return None
        progress = (self.newton.clock.seconds() - self._shown_from) / _MOVE_SECONDS
        return progress if progress < 1 else None

    @property
    def shows_result(self) -> bool:
        return self.round.is_over and self._progress is None

    @property
    def _is_players_turn(self) -> bool:
        return not (self.round.is_over or self.round.is_computers_turn)

    def on_change(self) -> None:
        self._begin_turn()
        super().on_change()
        if self.round.winner == BLACK or (self.round.level == PERSON and self.round.winner == STRIPED):
            self.newton.play(Sound.WIN)

    # The pen

    def on_tap(self, point: Point) -> None:
        self._use_pen(partial(self.turn.on_tap, point))

    def on_stroke(self, press: Press) -> None:
        self._use_pen(partial(self.turn.on_stroke, press))

    def _use_pen(self, action: Action) -> None:
        self._shown_from = None
        if self._is_players_turn:
            self.close_coach()  # the turn's own words need the panel
            action()

    def squares(self) -> list[Rect]:
        return self.view.squares()

    def leaves_ink(self, press: Press) -> bool:
        return self.turn.leaves_ink(press)

    def undo(self) -> bool:
        self._shown_from = None
        return self.turn.undo() or super().undo()

    def chief_commands(self) -> list[Command]:
        if move := self.turn.move:
            return [Command("Done", lambda: self.play(move), "g")]
        return [Command("Draw", self._ask_to_draw)] if self.round.may_draw and self._is_players_turn else []

    def _ask_to_draw(self) -> None:
        self.ask("End this game as a draw?", Command("Draw", lambda: self.play(Call.DRAW)))

    def panel_controls(self) -> list[Control]:
        if self.shows_result and self.round.goal and self.round.winner != BLACK and not self.notice:
            again = Command("Try Again", self._try_again, "t")
            return button_row(self.newton.canvas, [again], PANEL.bottom - 25, right=PANEL.right - 4)
        return super().panel_controls()

    @property
    def next_label(self) -> str:
        return "Puzzles" if self.round.goal else "New Game"

    def move_on(self) -> None:
        super().move_on()
        if self.round.goal and not self.kit.player.current(L_CODEC):
            self._program.show_puzzles()

    def _try_again(self) -> None:
        self._program.begin(self.round.replay(()), Source.PUZZLE)

    def giving_up(self) -> Call:
        return Call.GIVE_UP

    def make_coach(self) -> LAssist:
        return LAssist(self._program, lambda: self.round, lambda move: self.turn.set_up(move))

    def make_review(self) -> Scene:
        from .review import LReviewScene

        return LReviewScene(self._program, self.round)

    # The picture

    def pulse(self) -> Hashable:
        return super().pulse(), self._progress and round(self._progress * 30)

    def draw_board(self, canvas: Canvas) -> None:
        round_ = self.round
        number = round_.turns if round_.is_over else round_.move_number
        draw_title(canvas, "L Game", f"move {max(1, number)}" + f" of {round_.goal}" * bool(round_.goal))
        before = round_.positions[-2] if round_.later else None
        if before and self._progress is not None:
            self.view.move_under_way(before, round_.position, STRIPED, self._progress)
        elif self._is_players_turn and (self.turn.chosen or self.press):
            self.turn.draw(canvas, self.press)
        else:
            self.view.position(round_.position, round_.side, before)

    def draw_advice(self, canvas: Canvas) -> None:
        round_ = self.round
        is_waiting = round_.is_computers_turn or self._progress is not None
        panel.draw_line(canvas, "The Newton moves..." if is_waiting else self.turn.line, panel.LINE.move(0, 5))
        against = f"Puzzle: win in {round_.goal}" if round_.goal else f"Against: {OPPONENTS[round_.level]}"
        canvas.text(against, _FOOT)
        canvas.text("You play black" if round_.level else f"{SIDES[round_.side]}'s turn", _FOOT, align="right")

    def draw_result(self, canvas: Canvas) -> None:
        round_, winner = self.round, self.round.winner
        moves = counted(round_.turns, "move")
        if winner is None:
            heading, how = "A draw.", f"Nobody was blocked in {moves}."
        elif round_.goal and winner != BLACK:
            heading, how = (
                "Not solved.",
                f"There is a win in {counted(round_.goal, 'move')}.\nReview shows where it slipped.",
            )
        else:
            heading = f"{SIDES[winner]} wins!" if round_.level == PERSON else ("You win!", "The Newton wins.")[winner]
            blocked = f"The {SIDES[1 - winner].lower()} L is blocked, after {moves}."
            how = f"{SIDES[1 - winner]} gave up." if round_.call else blocked
            heading = "Solved!" if round_.goal else heading
        standing = record_against(self.kit.player.records, round_.level) if round_.level and not round_.goal else ""
        standing = "Assisted, so it sets no record." if self.match.saved.assisted else standing
        panel.draw_card(canvas, heading, f"{how}\n{standing}".strip())
