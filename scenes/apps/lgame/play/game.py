"""An L game in progress."""

import random
from collections.abc import Hashable
from functools import partial

from game.newton.drawing import BOARD, Point
from game.newton.ui import Button, Group, Icon, Node, Nodes, Row, Sound, Space, Text, TitleLine, _, ngettext
from game.player.puzzles import was_shown
from game.player.sitting import HistoryMove, Played, Sitting
from game.rules.lgame.position import LMove
from game.rules.lgame.round import BLACK, PERSON, STRIPED, Call, LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC
from game.saves.names import time_of
from game.solver.lgame.play import PUZZLES_PER_GOAL, accepts_draw, choose_move
from game.solver.lgame.study import before_the_mistake, decisive_mistake
from game.solver.lgame.table import LTable
from game.work import Work
from scenes.kit import panel
from scenes.kit.assist import AssistCard
from scenes.kit.dialogs import Question
from scenes.kit.game import GameScene
from scenes.kit.partner import partner_name
from scenes.kit.share.sending import Shareable

from ..board import MOVE_SECONDS, LBoard
from ..phrases import L_REFUSALS, OPPONENTS, SIDES, read_their_games, record_against, share_position, tally_with
from ..places import LPlaces
from ..turn import DRAW_IT, Turn
from .assist import LAssist
from .puzzles import puzzle_rounds
from .review import LReviewScene


class LPlayScene(GameScene[LRound]):
    turn: Turn
    refusals, giving_up = L_REFUSALS, Call.GIVE_UP

    def __init__(self, places: LPlaces, sitting: Sitting[LRound]) -> None:
        context = places.context
        super().__init__(
            context, sitting, AssistCard(context.newton, lambda: LAssist(places, sitting, lambda: self.turn))
        )
        self._places, self._table, self.board = places, places.table, LBoard(self.newton.canvas, BOARD)
        self._shown_from: float | None = None  # when the computer's move began to be shown
        self._is_practice = sitting.saved.source is Source.PRACTICE
        self.can_set_a_record = bool(sitting.round.level or sitting.round.partner) and not self._is_practice
        self._puzzles: list[LRound] = []
        if sitting.round.goal:
            self.newton.jobs.start(sitting, self._table.answer(), self._list_puzzles)
        else:
            self.newton.jobs.start(sitting, read_their_games(context, sitting.round.partner))
        self._begin_turn()

    def _list_puzzles(self, table: LTable) -> None:
        self._puzzles = puzzle_rounds(table)

    @property
    def _puzzle_index(self) -> int | None:
        puzzle = self.round.up_to(0)
        return self._puzzles.index(puzzle) if puzzle in self._puzzles else None

    def shareable(self) -> Shareable:
        return share_position(self.round.position)

    def play(self, move: LMove | Call | HistoryMove) -> bool:
        if (
            not isinstance(move, HistoryMove)
            and self.round.goal
            and self.can_set_a_record
            and was_shown(self.context.prefs, self.round.start)
        ):
            self.sitting.note_assisted()
        return super().play(move)

    @property
    def has_been_played(self) -> bool:
        """Whether the side that would give up has moved."""
        round_ = self.round
        giver = round_.side if round_.level == PERSON else BLACK
        return any(round_.side_at(ply) == giver for ply in range(min(2, len(round_.moves))))

    def offer_to_put_back(self, give_up: Button) -> None:
        if self.round.goal:  # giving up leads to its answer
            super().offer_to_put_back(give_up)
        else:
            question = _("You have not moved yet.\nPut this game back, with no loss?")
            self.ask(question, Button(_("Put Back"), self.move_on, "q"))

    def _begin_turn(self) -> None:
        round_ = self.round
        self.turn = Turn(self.newton, self.board, round_.position, round_.side, on_pen=self._on_pen)
        if round_.level == PERSON:
            self.turn.line = " ".join([_("{side} to move.").format(side=SIDES[round_.side]()), DRAW_IT()])
        self.newton.jobs.cancel(self)
        if round_.is_computers_turn:
            self.work_on(self._think(), self._play_for_computer)

    def _think(self) -> Work[LMove]:
        table = yield from self._table.answer()
        # One game has one reply to a position, or Undo would have the Newton draw again until it blunders.
        rng = random.Random(f"{time_of(self.sitting.saved.name)} {self.round.position}")
        return (yield from choose_move(table, self.round.position, self.round.level, rng))

    def _play_for_computer(self, move: LMove) -> None:
        self._shown_from = self.newton.clock.seconds()
        self.play(move)

    @property
    def _progress(self) -> float | None:
        """How far the computer's move has been shown, while it is being."""
        if self._shown_from is None or self.press or self.newton.is_still:
            return None
        progress = (self.newton.clock.seconds() - self._shown_from) / MOVE_SECONDS
        return progress if progress < 1 else None

    @property
    def _shows_result(self) -> bool:
        return self.round.is_over and self._progress is None

    @property
    def _is_players_turn(self) -> bool:
        return not (self.round.is_over or self.round.is_computers_turn)

    def on_change(self, played: Played) -> None:
        self._begin_turn()
        super().on_change(played)
        if self.round.winner == BLACK or (self.round.level == PERSON and self.round.winner == STRIPED):
            self.newton.play(Sound.WIN)

    def _on_pen(self) -> bool:
        self._shown_from = None
        if self._is_players_turn:
            self.assist_card.close()  # the turn's own words need the panel
        return self._is_players_turn

    def take(self, move: LMove | HistoryMove) -> bool:
        if move is not HistoryMove.UNDO:
            return self.play(move)
        self._shown_from = None
        if self.turn.undo():
            self.assist_card.close()  # it spoke of that move
        elif self._is_lost:
            self.work_on(self._table.answer(), self._offer_practice)
        else:
            return self.play(move)
        return False

    @property
    def _is_lost(self) -> bool:
        """Whether a person has lost."""
        return self.round.winner == STRIPED or (self.round.winner == BLACK and self.round.level == PERSON)

    def _offer_practice(self, table: LTable) -> None:
        earlier = before_the_mistake(table, self.round)
        question = _("Go on from before the mistake, as practice? This result stands.")
        if decisive_mistake(table, self.round) is None:
            question = _("No move was a mistake. Take your last turn again, as practice?")
        answers = [Button(_("Go On"), partial(self._places.begin, earlier, is_practice=True))]
        if not earlier.is_over:
            Question(self.newton, question, answers, Icon.UNDO).show()

    def chief_button(self) -> Button | None:
        return Button(_("Done"), partial(self.take, self.turn.move), "g") if self.turn.move else None

    def _ask_to_draw(self) -> None:
        offer = partial(self.newton.jobs.start, self, self._table.answer(), self._answer_offer)
        self.ask(_("End this game with no winner?"), Button(_("Call It Even"), offer, "v"))

    def _answer_offer(self, table: LTable) -> None:
        if accepts_draw(table, self.round.position, self.round.level):
            self.play(Call.DRAW)
        else:
            self.assist_card.close()
            self.turn.line = _("The Newton declines: it sees a win. Play on, or give up.")

    @property
    def key_to_move_on(self) -> str:
        return "z" if self._another_puzzle() else "return"

    def _another_puzzle(self) -> Button | None:
        """After a puzzle, what Return does."""
        index = self._puzzle_index
        if self.round.goal and self.round.winner != BLACK:
            return Button(_("Try Again"), partial(self._places.begin, self.round.up_to(0)), "return")
        if index is not None and index + 1 < len(self._puzzles):
            return Button(_("Next"), partial(self._places.begin, self._puzzles[index + 1]), "return")
        return None

    def on_key(self, key: str, cursor: Point | None) -> bool:
        """Let Return try again even while the keys' cursor is left on the board."""
        button = self._another_puzzle() if self.round.is_over else None
        if not (button and (key == "t" or (key == "return" and cursor and self.board.cell_at(cursor)))):
            return False
        button.action()
        return True

    def next_button(self) -> Button:
        """A game for two is followed by another between the same two."""
        if self.round.goal:
            return Button(_("Puzzles"), self.move_on)
        if self.round.level == PERSON and not self._is_practice:
            return Button(_("New Game"), partial(self._places.begin, self.round.up_to(0)))
        return super().next_button()

    def move_on(self) -> None:
        super().move_on()
        if self.round.goal and not self.context.player.current(L_CODEC):
            self._places.show_puzzles()

    def make_review(self) -> LReviewScene:
        return LReviewScene(self._places, self.round)

    def pulse(self) -> Hashable:
        return super().pulse(), self._progress and round(self._progress * 30)

    def _title(self) -> tuple[str, str]:
        round_, index = self.round, self._puzzle_index
        if index is not None:
            which = _("win in {goal}, no. {number}").format(goal=round_.goal, number=index % PUZZLES_PER_GOAL + 1)
        else:
            which = OPPONENTS[round_.level]()
        return _("Practice") if self._is_practice else _("L Puzzle") if round_.goal else _("L Game"), which

    def title_and_board(self) -> tuple[Node, Nodes]:
        round_ = self.round
        move = _("move {number} of {goal}") if round_.goal else _("move {number}")
        number = max(1, round_.turns if round_.is_over else round_.move_number)
        (title, which), before = self._title(), round_.positions[-2] if round_.later else None
        if before and self._progress is not None:
            board = self.board.moving(before, round_.position, STRIPED, self._progress, self.turn)
        elif self._is_players_turn and (self.turn.chosen or self.press):
            board = self.turn.view(self.press)
        else:
            board = self.board.still(round_.position, round_.side, before, self.turn)
        return TitleLine(title, [which, move.format(number=number, goal=round_.goal)]), [board]

    def own_panel(self) -> Node:
        round_ = self.round
        if self._shows_result:
            study = Button(_("Study"), partial(self._places.study, round_, len(round_.later)), "s")
            buttons = panel.stacked(self.newton.canvas, [*filter(None, [self._another_puzzle()]), study])
            heading, how = tell_ending(round_)
            return panel.Card(heading, f"{how}\n{self._standing()}".strip(), [buttons])
        is_waiting = round_.is_computers_turn or self._progress is not None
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
        return _("You play black") if round_.level else _("{side}'s turn").format(side=side)

    def _standing(self) -> str:
        if self._is_practice:
            return _("Practice sets no record.")
        if self.round.goal and self.sitting.saved.assisted:
            return _("You have had help with it, so it earns no mark.") if self.round.winner == BLACK else ""
        if self.sitting.saved.assisted:
            return _("Assisted, so it sets no record.")
        if self.round.level == PERSON or self.round.goal:
            return tally_with(self.context, self.round.partner)
        return record_against(self.context.player, self.round.level)


def tell_ending(round_: LRound) -> tuple[str, str]:
    """A heading, and how it came about."""
    winner = round_.winner
    if winner is None:
        return _("A draw."), _("Nobody was blocked.")
    if round_.goal and winner != BLACK:
        there_is = ngettext("There is a win in {count} move.", "There is a win in {count} moves.", round_.goal)
        return _("Not solved."), "\n".join([there_is, _("Review shows where it slipped.")])
    if round_.call:
        how = _("{side} gave up.").format(side=SIDES[1 - winner]())
    else:
        how = _("The striped L is blocked.") if winner == BLACK else _("The black L is blocked.")
    if round_.goal:
        return _("Solved!"), how
    if round_.level == PERSON:
        return _("{side} wins!").format(side=SIDES[winner]()), how
    return _("You win!") if winner == BLACK else _("The Newton wins."), how
