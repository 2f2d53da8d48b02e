"""Assist for the L game: the verdict, then how many moves are safe, then a best one."""

from collections.abc import Callable

from game.newton.ui import Button, Phrase, _
from game.player.puzzles import note_shown
from game.player.sitting import Sitting
from game.rules.lgame.position import LMove
from game.rules.lgame.round import LRound
from game.solver.lgame.play import best_moves, safe_moves, simplest_best_move
from game.solver.lgame.study import worth_of_places
from game.solver.lgame.table import LTable, Value
from scenes.kit.assist import Assist

from ..phrases import ByValue
from ..places import LPlaces
from ..turn import Turn
from .why import LWhyScene

VERDICT, SAFETY, BEST_MOVE = 1, 2, 3
_POSITION = ByValue(
    Phrase("Your position is a win in {count} move.", "Your position is a win in {count} moves."),
    Phrase("Your position is a draw."),
    Phrase("Your position is a loss in {count} move.", "Your position is a loss in {count} moves."),
)
_PROSPECTS = ByValue(
    Phrase("With best play you block the other L, whatever it does."),
    Phrase("With best play nobody gets blocked."),
    Phrase("But only if the other side makes no mistake."),
)
_THIS_MOVE = ByValue(
    Phrase("This move wins in {count} move.", "This move wins in {count} moves."),
    Phrase("This move keeps a draw."),
    Phrase("This move loses in {count} move.", "This move loses in {count} moves."),
)


class LAssist(Assist):
    steps, card = BEST_MOVE, ("", "")

    def __init__(self, places: LPlaces, sitting: Sitting[LRound], turn: Callable[[], Turn]) -> None:
        super().__init__(places.context.newton)
        self._table, self._prefs, self._sitting, self._turn = places.table, places.context.prefs, sitting, turn
        self._position = sitting.round.position
        self._why: Button | None = None

    def second_button(self) -> Button | None:
        return self._why

    def _offer_reason(self, table: LTable, move: LMove) -> None:
        newton, position, side = self.newton, self._position, self._sitting.round.side
        self._why = Button(_("Why?"), lambda: LWhyScene(newton, table, position, side, move).show(), "w")

    def tell(self, heading: str, text: str = "") -> None:
        self.card, self._why = (heading, text), None

    def refresh(self) -> None:
        round_ = self._sitting.round
        if round_.position != self._position:  # each new position starts from the least
            self._position, self.step = round_.position, VERDICT
        self.newton.jobs.cancel(self)
        if round_.is_computers_turn:
            self.tell(_("The Newton moves..."))
        else:
            self.tell(_("Thinking..."))
            self.newton.jobs.start(self, self._table.answer(), self._tell_step)

    def _tell_step(self, table: LTable) -> None:
        position, verdict = self._position, table.verdict(self._position)
        turn = self._turn()
        if self._sitting.round.goal:  # even a verdict tells a right move from a wrong one
            note_shown(self._prefs, self._sitting.round.start)
        if turn.chosen and not turn.move:  # part of an L is no board to speak of
            turn.choose(0)
        if self.step == VERDICT and turn.move:
            self._judge(table, turn.move)
        elif self.step == VERDICT:
            self.tell(_POSITION(verdict), _PROSPECTS(verdict))
        elif self.step == SAFETY:
            safe, every = len(safe_moves(table, position)), len(position.moves())
            text = {
                Value.WIN: _("The quickest win starts with {best} of them.", best=len(best_moves(table, position))),
                Value.DRAW: _("Any turn that leaves your L off the corners is safe."),
                Value.LOSS: _("Some hold out longer than others."),
            }
            self.tell(_("Safe moves: {safe} of {every}.", safe=safe, every=every), text[verdict.value])
        else:
            turn.choose(*simplest_best_move(table, position))
            self.tell(_("This is a best move."), _("Tap Done to play it, or Undo to take it back."))
        if turn.move and self.step != SAFETY:
            self._offer_reason(table, turn.move)

    def _judge(self, table: LTable, move: LMove) -> None:
        """The move that is laid out, and waits for Done."""
        worth = table.after(self._position, move)
        if worth == table.verdict(self._position):
            text = _("No move is better.")
        elif worth == worth_of_places(table, self._position)[move.piece]:
            text = _("There is a better place for your L.")
        else:
            text = _("With your L there, the discs can do better.")
        self.tell(_THIS_MOVE(worth), text)
