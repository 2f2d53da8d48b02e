"""The study board: any position, its verdict, and a line of play for both sides."""

from collections import Counter
from collections.abc import Hashable
from functools import partial
from math import inf

from pygame import Rect

from game.newton.drawing import BOARD, PANEL, Font
from game.newton.ui import (
    HISTORY_STEPS,
    Button,
    Column,
    Group,
    Icon,
    Link,
    Node,
    Paragraph,
    Phrase,
    Row,
    Screen,
    Space,
    Text,
    TitleLine,
    _,
    joined,
)
from game.player.history import History
from game.player.player import Player
from game.player.puzzles import note_shown, was_shown
from game.rules.errors import IllegalMove
from game.rules.lgame.position import LMove, LPosition
from game.rules.lgame.round import LRound
from game.saves.games import Source
from game.saves.l_game import L_CODEC, L_STUDY
from game.solver.lgame.play import puzzles, simplest_best_move
from game.solver.lgame.study import worth_of_moves
from game.solver.lgame.table import LTable, Value
from scenes.kit.pages import PagedScene
from scenes.kit.share.sending import Shareable
from scenes.kit.text.refusals import why_refused

from ..board import MOVE_SECONDS, LBoard
from ..phrases import L_REFUSALS, SIDES, ByValue, share_position, solved_of
from ..places import LPlaces
from ..turn import Turn
from .moves import PlaceList, disc_buttons, disc_letters, short_words, worth_button
from .practice import PlayFromHere
from .set_up import SetUpScene

_VERDICTS = ByValue(
    Phrase("{side} to move: a win in {count} move.", "{side} to move: a win in {count} moves."),
    Phrase("{side} to move: a draw."),
    Phrase("{side} to move: a loss in {count} move.", "{side} to move: a loss in {count} moves."),
)
_WATCHED_PLIES = 10  # of a draw, which has no end; the longest win is shorter
_PAUSE_SECONDS = 0.5  # between watched moves
_WORDS = Rect(3, PANEL.y, 234, 37)
_BUTTONS = Rect(4, PANEL.bottom - 22, 232, 19)


class StudyScene(PagedScene):
    """A page for each position of the line."""

    turn: Turn
    holds = (L_STUDY.name,)

    def __init__(self, places: LPlaces, line: LRound, ply: int = 0, watch: bool = False) -> None:
        super().__init__(places.context.newton)
        self._places, self.board = places, LBoard(self.newton.canvas, BOARD)
        self.line, self.page = line, ply
        self._history = History((line, ply))
        self._table: LTable | None = None
        self._plies_to_watch = _WATCHED_PLIES if watch else 0
        self._watched_from: float | None = None  # when the move on show began
        self._remark = ""
        self._show_position()
        self.work_on(places.table.answer(), self._on_solved)

    @property
    def position(self) -> LPosition:
        return self.line.positions[self.page]

    @property
    def side(self) -> int:
        return self.line.side_at(self.page)

    def shareable(self) -> Shareable:
        return share_position(self.position)

    def _on_solved(self, table: LTable) -> None:
        self._table = table
        self._show_position()

    def _show_position(self) -> None:
        self.turn = Turn(self.newton, self.board, self.position, self.side, on_pen=self._on_pen)
        self.turn.line = self._remark = ""
        self._places.context.prefs.set(L_STUDY, (self.line, self.page))
        if self._table:
            self._remark = charge_for_study(self._places.context.player, self._table, self.line, self.page)

    def _on_pen(self) -> bool:
        self._stop_watching()
        return bool(self.position.places())

    # The line

    def page_titles(self) -> list[str]:
        moves = (joined(f"{ply // 2 + 1}.", SIDES[self.line.side_at(ply)]()) for ply in range(len(self.line.later)))
        return [_("The start"), *moves]

    def on_turned(self) -> None:
        self._stop_watching()
        self._history.amend((self.line, self.page))
        self._show_position()

    def _go_to(self, line: LRound, ply: int = 0) -> None:
        self._history.add((line, ply))
        self.line, self.page = line, ply
        self._show_position()

    def play(self, move: LMove) -> None:
        """A move other than the line's next begins another line."""
        try:
            is_next = self.line.moves[self.page : self.page + 1] == (move,)
            self._go_to(self.line if is_next else self.line.up_to(self.page).play(move), self.page + 1)
        except IllegalMove as refusal:
            self.say(why_refused(refusal, L_REFUSALS))

    def on_icon(self, icon: Icon) -> bool:
        self._stop_watching()
        if icon is Icon.ASSIST and self._table and self.position.places():
            self._list_places(self._table)
        elif icon is Icon.UNDO and self.turn.undo():
            self.turn.line = ""
        elif icon in HISTORY_STEPS and self._history.step(HISTORY_STEPS[icon]):
            self.line, self.page = self._history.now
            self._show_position()
        else:
            return super().on_icon(icon)
        return True

    # Best play

    def _watch(self) -> None:
        self._plies_to_watch = _WATCHED_PLIES

    def _stop_watching(self) -> None:
        self._plies_to_watch, self._watched_from = 0, None

    @property
    def _seconds_shown(self) -> float:
        return inf if self._watched_from is None else self.newton.clock.seconds() - self._watched_from

    def tick(self, is_in_view: bool) -> None:
        if not (self._table and self._plies_to_watch and is_in_view):
            return
        if not self.position.places():
            self._plies_to_watch = 0
        elif self._seconds_shown >= MOVE_SECONDS + _PAUSE_SECONDS:
            self.play(simplest_best_move(self._table, self.position))
            self._plies_to_watch, self._watched_from = self._plies_to_watch - 1, self.newton.clock.seconds()
            if not self._plies_to_watch:
                self._remark = _("And so on for ever: with best play, nobody gets blocked.")

    def pulse(self) -> Hashable:
        return self.page, self._plies_to_watch, round(30 * min(self._seconds_shown, MOVE_SECONDS))

    # Controls

    def _list_places(self, table: LTable) -> None:
        PlaceList(self.newton, table, self.position, self.side, self.turn.choose).show()

    def _set_up(self) -> None:
        self._stop_watching()
        SetUpScene(self.newton, self.position, self.side, self._go_to).show()

    def _play_from_here(self) -> None:
        PlayFromHere(self._places, self.position, self.side).show()

    def view(self) -> Screen:
        place = _("step {step} of {steps}", step=self.page, steps=len(self.line.later))
        help_ = Link(_("Help"), lambda: self._places.sheets("lgame-study").show(), width=40)  # the status bar is full
        heading, text = self._tell(self._table) if self._table else (_("Thinking..."), "")
        words = Column([Text(heading, Font.BOLD, "centre"), Paragraph(text, align="centre")], gap=1, at=_WORDS)
        atlas, redo = Button(_("Atlas"), self._places.show_atlas, "t"), partial(self.on_icon, Icon.REDO)
        return Screen(
            TitleLine(_("Study Board"), [place] if self.line.later else [], help_),
            [self._board()],
            Group([words, self._buttons(self._table) if self._table and self.position.places() else None]),
            self.bar(
                Button(_("Set Up"), self._set_up, "s"), Button(_("Redo"), redo) if self._history.can_redo else atlas
            ),
        )

    def _board(self) -> Node:
        board, position, turn = self.board, self.position, self.turn
        before = self.line.positions[self.page - 1] if self.page else None
        shown = turn.view(
            self.press, self.play, before, 1 if self.newton.is_still else self._seconds_shown / MOVE_SECONDS
        )
        if self._table and turn.move and not (turn.lifted or self.press):
            marks = disc_buttons(board, position.discs, worth_of_moves(self._table, position, turn.chosen), self.play)
            return Group([shown, *disc_letters(board, position.discs), *marks])
        return shown

    def _buttons(self, table: LTable) -> Node:
        moves = Button(_("Moves"), partial(self._list_places, table), "m")
        if self._plies_to_watch:
            return Row([Button(_("Stop"), self._stop_watching, "w")], align="centre", at=_BUTTONS)
        if not self.turn.move:
            play = Button(_("Play From Here"), self._play_from_here, "y")
            return Row([moves, Button(_("Watch"), self._watch, "w"), Space(), play], gap=2, at=_BUTTONS)
        stay = LMove(self.turn.chosen, self.position.discs)
        worth, place = table.after(self.position, stay), _BUTTONS.move_to(x=86, width=150)
        label = _("Leave the discs: {worth}", worth=short_words(worth))
        return Row([moves, worth_button(label, partial(self.play, stay), worth.value, place, "g")], at=_BUTTONS)

    def _tell(self, table: LTable) -> tuple[str, str]:
        position, side = self.position, SIDES[self.side]()
        if not position.places():
            return _("{side} is blocked, and has lost.", side=side), _("That L has no new place to go.")
        if self.turn.move and not self.turn.lifted:
            return _("Now a disc: A or B."), _("Tap a mark to move that disc there. Undo takes the L back.")
        counts = Counter(table.after(position, move).value for move in position.moves())
        tally = _(
            "Moves that win: {wins}, draw: {draws}, lose: {losses}.",
            wins=counts[Value.WIN],
            draws=counts[Value.DRAW],
            losses=counts[Value.LOSS],
        )
        if not self._plies_to_watch:
            tally += "\n" + _("Draw an L for either side in turn, or tap Moves.")
        return _VERDICTS(table.verdict(position), side=side), self.turn.line or self._remark or tally


def charge_for_study(player: Player, table: LTable, line: LRound, ply: int) -> str:
    """Charge what Assist would if this gives an answer away. Returns what the player must be told."""
    position = line.positions[ply]
    is_on_course = table.verdict(position).value is (Value.LOSS if ply % 2 else Value.WIN)
    remark = _charge_the_puzzle(player, table, line.start) if is_on_course else ""
    return _charge_the_game(player, table, position) or remark


def _charge_the_puzzle(player: Player, table: LTable, start: LPosition) -> str:
    goal = table.verdict(start).moves
    if was_shown(player.prefs, start) or start not in puzzles(table, goal):
        return ""
    note_shown(player.prefs, start)
    is_solved = str(start) in solved_of(player, goal)
    return "" if is_solved else _("This board shows the answer to a puzzle, which now earns no mark.")


def _charge_the_game(player: Player, table: LTable, position: LPosition) -> str:
    remark = ""
    for sitting in player.waiting(L_CODEC.game):
        saved, round_ = sitting.saved, sitting.round
        is_at_stake = round_.level and not saved.assisted and saved.source is not Source.PRACTICE
        if is_at_stake and table.number(round_.position) == table.number(position):
            sitting.note_assisted()
            remark = _("This is where your game stands, so that game now sets no record.")
    return remark
