"""An L game in progress."""

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, Canvas
from game.newton.ui import Command, Control, Phrase, Scene, Sound, _, button_row, draw_title
from game.player.match import Match
from game.rules.lgame import LMove
from game.rules.lround import BLACK, PERSON, STRIPED, Call, LRound
from game.saves.l_game import L_CODEC
from game.solver.lplay import choose_move
from game.solver.ltable import LTable
from game.solver.work import SharedWork, Work

from ..context import Context
from ..match.coach import CoachCard
from ..match.scene import MatchScene
from ..parts import panel
from ..words.refusals import L_REFUSALS
from .assist import LAssist
from .result import tell_ending
from .review import LReviewScene
from .start import PuzzleList, begin_l_game
from .turn import DRAW_IT, Turn
from .view import LView
from .words import OPPONENTS, SIDES, record_against

_MOVE_SECONDS = 1.1
_FOOT = Rect(8, PANEL.bottom - 20, 224, 12)


class LPlayScene(MatchScene[LRound]):
    turn: Turn
    refusals, giving_up = L_REFUSALS, Call.GIVE_UP

    def __init__(self, context: Context, match: Match[LRound], table: SharedWork[LTable]) -> None:
        assist = partial(LAssist, context.newton, table, match, lambda move: self.turn.set_up(move))
        super().__init__(context, match, CoachCard(context.newton, assist))
        self._table, self.view = table, LView(self.newton.canvas, BOARD)
        self._shown_from: float | None = None  # when the computer's move began to be shown
        self.can_set_a_record = match.round.level != PERSON
        if match.round.goal:
            self.next_label = Phrase("Puzzles")
        self._begin_turn()

    def _begin_turn(self) -> None:
        round_ = self.round
        self.area = self.turn = Turn(self.newton, self.view, round_.position, round_.side, on_pen=self._on_pen)
        if round_.level == PERSON:
            self.turn.line = " ".join([_("{side} to move.").format(side=SIDES[round_.side]()), DRAW_IT()])
        self.newton.jobs.cancel(self)
        if round_.is_computers_turn:
            self.newton.jobs.start(self, self._think(), self._play_for_computer)

    def _think(self) -> Work[LMove]:
        table = yield from self._table.answer()
        return (yield from choose_move(table, self.round.position, self.round.level, self.context.rng))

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
    def _shows_result(self) -> bool:
        return self.round.is_over and self._progress is None

    @property
    def _is_players_turn(self) -> bool:
        return not (self.round.is_over or self.round.is_computers_turn)

    def on_change(self) -> None:
        self._begin_turn()
        super().on_change()
        if self.round.winner == BLACK or (self.round.level == PERSON and self.round.winner == STRIPED):
            self.newton.play(Sound.WIN)

    def _on_pen(self) -> bool:
        self._shown_from = None
        if self._is_players_turn:
            self.coaching.close()  # the turn's own words need the panel
        return self._is_players_turn

    def undo(self) -> bool:
        self._shown_from = None
        return self.turn.undo() or super().undo()

    def chief_commands(self) -> list[Command]:
        if self.turn.move:
            return [Command(_("Done"), partial(self.play, self.turn.move), "g")]
        return [Command(_("Draw"), self._ask_to_draw)] if self.round.may_draw and self._is_players_turn else []

    def _ask_to_draw(self) -> None:
        self.ask(_("End this game as a draw?"), Command(_("Draw"), partial(self.play, Call.DRAW)))

    def panel_controls(self) -> list[Control]:
        if self._shows_result and self.round.goal and self.round.winner != BLACK and self.is_panel_free:
            again = Command(_("Try Again"), partial(begin_l_game, self.context, self.round.replay(())), "t")
            return button_row(self.newton.canvas, [again], PANEL.bottom - 25, right=PANEL.right - 4)
        return super().panel_controls()

    def move_on(self) -> None:
        super().move_on()
        if self.round.goal and not self.context.player.current(L_CODEC):
            self.newton.navigator.cover(PuzzleList(self.context, self._table))

    def make_review(self) -> Scene:
        return LReviewScene(self.newton, self.round, self._table)

    def pulse(self) -> Hashable:
        return super().pulse(), self._progress and round(self._progress * 30)

    def draw_board(self, canvas: Canvas) -> None:
        round_ = self.round
        move = _("move {number} of {goal}") if round_.goal else _("move {number}")
        number = max(1, round_.turns if round_.is_over else round_.move_number)
        draw_title(canvas, _("L Game"), move.format(number=number, goal=round_.goal))
        before = round_.positions[-2] if round_.later else None
        if before and self._progress is not None:
            self.view.move_under_way(before, round_.position, STRIPED, self._progress)
        elif self._is_players_turn and (self.turn.chosen or self.press):
            self.turn.draw(canvas, self.press)
        else:
            self.view.position(round_.position, round_.side, before)

    def draw_panel(self, canvas: Canvas) -> None:
        round_ = self.round
        if self._shows_result:
            heading, how = tell_ending(round_)
            panel.draw_card(canvas, heading, f"{how}\n{self._standing()}".strip())
            return
        is_waiting = round_.is_computers_turn or self._progress is not None
        panel.draw_line(canvas, _("The Newton moves...") if is_waiting else self.turn.line, panel.LINE.move(0, 5))
        if self.match.can_redo:  # its button takes the foot
            return
        against = _("Puzzle: win in {goal}") if round_.goal else _("Against: {opponent}")
        canvas.text(against.format(goal=round_.goal, opponent=OPPONENTS[round_.level]()), _FOOT)
        whose = _("You play black") if round_.level else _("{side}'s turn").format(side=SIDES[round_.side]())
        canvas.text(whose, _FOOT, align="right")

    def _standing(self) -> str:
        if self.match.saved.assisted:
            return _("Assisted, so it sets no record.")
        if self.round.level == PERSON or self.round.goal:
            return ""
        return record_against(self.context.player.records.games[L_CODEC.game], self.round.level)
