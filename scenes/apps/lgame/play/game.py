"""An L game in progress."""

import random
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from math import inf
from typing import cast

from game.newton.drawing import BOARD, Point
from game.newton.ui import Button, Group, Icon, Node, Row, Screen, Sound, Space, Text, TitleLine, _, joined
from game.player.puzzles import was_shown
from game.player.sitting import HistoryMove, Sitting
from game.rules.lgame.position import LMove
from game.rules.lgame.round import BLACK, PERSON, STRIPED, Call, LRound
from game.saves.games import Source
from game.saves.names import time_of
from game.solver.lgame.play import PUZZLES_PER_GOAL, accepts_draw, choose_move
from game.solver.lgame.study import before_the_mistake, decisive_mistake
from game.solver.lgame.table import LTable
from game.work import Work
from scenes.kit import panel
from scenes.kit.assist import AssistCard
from scenes.kit.dialogs import Question
from scenes.kit.game import GameScene, Way
from scenes.kit.partner import partner_name
from scenes.kit.share.sending import Shareable

from ..board import MOVE_SECONDS, LBoard
from ..phrases import L_REFUSALS, OPPONENTS, SIDES, read_their_games, share_position
from ..places import LPlaces
from ..turn import DRAW_IT, Turn
from .assist import LAssist
from .endings import another_puzzle, way_for
from .review import LReviewScene


class LPlayScene(GameScene[Way]):
    turn: Turn
    refusals, giving_up = L_REFUSALS, Call.GIVE_UP

    def __init__(self, places: LPlaces, sitting: Sitting[LRound]) -> None:
        context = places.context
        assist = AssistCard(context.newton, lambda: LAssist(places, sitting, lambda: self.turn))
        super().__init__(context, sitting, way_for(places, sitting), assist)
        self._places, self._table, self.board = places, places.table, LBoard(self.newton.canvas, BOARD)
        self._shown_from = -inf  # when the computer's move began to be shown
        self.newton.jobs.start(sitting, read_their_games(context, sitting.round.partner))
        self._begin_turn()

    @property
    def round(self) -> LRound:
        return cast(LRound, self.sitting.round)

    def code(self) -> Shareable:
        return share_position(self.round.position)

    def review(self) -> None:
        LReviewScene(self._places, self.round).show()

    @property
    def may_give_up(self) -> bool:
        """Whatever waits can be given up. So can any puzzle, since that leads to its answer."""
        return bool(self.round.goal) or not self.round.is_blank

    def _begin_turn(self) -> None:
        round_ = self.round
        self.turn = Turn(self.newton, self.board, round_.position, round_.side, on_pen=self._on_pen)
        if round_.half:
            self.turn.choose(*round_.half)
        elif round_.level == PERSON:
            self.turn.line = joined(_("{side} to move.", side=SIDES[round_.side]()), DRAW_IT())
        self.turn.on_laid = self._keep_half
        self.newton.jobs.cancel(self)
        if round_.is_computers_turn:
            self.work_on(self._think(), self._play_for_computer)

    def _keep_half(self) -> None:
        self.sitting.amend(
            replace(self.round, half=LMove(self.turn.chosen, self.turn.discs) if self.turn.chosen else None)
        )

    def _think(self) -> Work[LMove]:
        table = yield from self._table.answer()
        # One game has one reply to a position, or Undo would have the Newton draw again until it blunders.
        rng = random.Random(f"{time_of(self.sitting.saved.name)} {self.round.position}")
        return (yield from choose_move(table, self.round.position, self.round.level, rng))

    def _play_for_computer(self, move: LMove) -> None:
        self._shown_from = self.newton.clock.seconds()
        self.take(move)

    @property
    def _progress(self) -> float:
        """How far the computer's move has been shown."""
        if self.press or self.newton.is_still:
            return 1
        return min(1, (self.newton.clock.seconds() - self._shown_from) / MOVE_SECONDS)

    @property
    def _is_players_turn(self) -> bool:
        return not (self.round.is_over or self.round.is_computers_turn)

    def follow(self, move: object) -> None:
        self._begin_turn()
        if self.round.winner == BLACK or (self.round.level == PERSON and self.round.winner == STRIPED):
            self.newton.play(Sound.WIN)

    def _on_pen(self) -> bool:
        self._shown_from = -inf
        if self._is_players_turn:
            self.assist_card.close()  # the turn's own words need the panel
        return self._is_players_turn

    def answers(self, move: object, is_sure: bool) -> bool:
        if move is not HistoryMove.UNDO:
            if self.round.goal and self.way.sets_records and was_shown(self.context.prefs, self.round.start):
                self.sitting.note_assisted()
            return False
        self._shown_from = -inf
        if is_half := self.turn.undo():
            self.assist_card.close()  # it spoke of that move
        elif self._is_lost:
            self.work_on(self._table.answer(), self._offer_practice)
        return is_half or self._is_lost

    @property
    def _is_lost(self) -> bool:
        """Whether a person has lost."""
        return self.round.winner == STRIPED or (self.round.winner == BLACK and self.round.level == PERSON)

    def _offer_practice(self, table: LTable) -> None:
        earlier = before_the_mistake(table, self.round)
        question = _("Go on from before the mistake, as practice? This result stands.")
        if decisive_mistake(table, self.round) is None:
            question = _("No move was a mistake. Take your last turn again, as practice?")
        go_on = Button(_("Go On"), partial(self._places.begin, earlier, is_practice=True))
        if not earlier.is_over:
            Question(self.newton, question, go_on, Icon.UNDO).show()

    def _ask_to_draw(self) -> None:
        offer = partial(self.newton.jobs.start, self, self._table.answer(), self._answer_offer)
        Question(self.newton, _("End this game with no winner?"), Button(_("Call It Even"), offer, "v")).show()

    def _answer_offer(self, table: LTable) -> None:
        if accepts_draw(table, self.round.position, self.round.level):
            self.take(Call.DRAW)
        else:
            self.assist_card.close()
            self.turn.line = _("The Newton declines: it sees a win. Play on, or give up.")

    def on_key(self, key: str, cursor: Point | None) -> bool:
        """Let Return try again even while the keys' cursor is left on the board."""
        button = another_puzzle(self._places, self.round) if self.round.is_over else None
        if not (button and (key == "t" or (key == "return" and cursor and self.board.cell_at(cursor)))):
            return False
        button.action()
        return True

    def pulse(self) -> Hashable:
        return super().pulse(), round(self._progress * 30)

    def _title(self) -> Node:
        round_, which = self.round, OPPONENTS[self.round.level]()
        title, move = (
            (_("L Puzzle"), _("move {number} of {goal}")) if round_.goal else (_("L Game"), _("move {number}"))
        )
        if round_.up_to(0) in self._places.puzzles:
            number = self._places.puzzles.index(round_.up_to(0)) % PUZZLES_PER_GOAL + 1
            which = _("win in {goal}, no. {number}", goal=round_.goal, number=number)
        move = move.format(number=max(1, round_.turns if round_.is_over else round_.move_number), goal=round_.goal)
        return TitleLine(_("Practice") if self.sitting.saved.source is Source.PRACTICE else title, [which, move])

    def view(self) -> Screen:
        round_, before = self.round, self.round.positions[-2] if self.round.later else None
        board = self.turn.view(self.press if self._is_players_turn else None, before=before, progress=self._progress)
        advice = self.way.result() if round_.is_over and self._progress == 1 else self._advice()
        done = Button(_("Done"), partial(self.take, self.turn.move), "g") if self.turn.move else None
        return self.screen(self._title(), [board], advice, done, self.may_give_up)

    def _advice(self) -> Node:
        round_ = self.round
        is_waiting = round_.is_computers_turn or self._progress < 1
        redo = Row([self.redo_button], align="centre", at=panel.FOOT) if self.redo_button else None
        last: Node | None = None if redo else Group([Text(self._whose_turn(), align="right")], pad=(4, 0))
        if round_.may_draw and self._is_players_turn:
            last = Row([Button(_("Call It Even"), self._ask_to_draw, "v")], align="right")
        foot = Row(
            [Space(2), Button(_("Puzzles"), self._places.show_puzzles, "z"), redo, last, Space(2)], at=panel.FOOT
        )
        return Group(
            [panel.advice(_("The Newton moves...") if is_waiting else self.turn.line, panel.LINE.move(0, 5)), foot]
        )

    def _whose_turn(self) -> str:
        round_, side = self.round, SIDES[self.round.side]()
        if round_.partner:
            mover = self.context.household.current.id if round_.side == BLACK else round_.partner
            side = partner_name(self.context, mover, 74)
        return _("You play black") if round_.level else _("{side}'s turn", side=side)
