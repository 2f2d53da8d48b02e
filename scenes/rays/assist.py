"""Assist for the games of rays. It is handed the markers and the player's marks, and nothing hidden."""

from collections.abc import Callable

from game.newton.ui import Newton, _, ngettext
from game.rules.marks import Marks
from game.rules.moves import Note
from game.rules.puzzle import Setup
from game.rules.rays import Clues, marked_ports, unexplained
from game.solver import coach
from game.solver.proofs import Proof
from game.solver.shots import Advice
from game.solver.work import Work

from ..board.styles import Style
from ..board.view import Chances
from ..match.coach import Coach
from ..words.figures import capitalised, quantity
from .round_board import Hints

AGREEMENT, SHOT, CELL, CHANCES = 1, 2, 3, 4
_MOST_BOXED = 3  # shots; more would be a smear


class Assist(Coach):
    steps = CHANCES

    def __init__(self, newton: Newton, style: Style, setup: Setup, known: Callable[[], tuple[Clues, Marks]]) -> None:
        super().__init__(newton)
        self._words, self._setup, self._known = style.words, setup, known
        self.picture, self._shown_step = Hints(), 0
        self._clues, self._marks = known()
        self._advice: Advice | None = None  # these two are kept until the next shot
        self._odds: coach.Odds | None = None
        self._hint: Proof | None = None
        self._was_wrong = False  # whether the hint is about a ball that the player placed

    def refresh(self) -> None:
        clues, self._marks = self._known()
        if clues != self._clues:
            self._clues, self._advice, self._odds = clues, None, None
        if self.step == self._shown_step == CELL:
            if self._hint and not self._is_taken(self._hint):
                return
            self.step = AGREEMENT  # the next cell has to be asked for
        self._shown_step, self._hint, self.picture = self.step, None, Hints()
        self.newton.jobs.cancel(self)
        if self.step == AGREEMENT:
            self._tell_agreement()
        else:
            self.tell(_("Thinking..."))
            self.newton.jobs.start(self, self._think(), lambda _: None)

    def _is_taken(self, hint: Proof) -> bool:
        if hint.is_ball:
            return hint.cell in self._marks.layout.balls
        return hint.cell not in self._marks.layout.balls and (self._was_wrong or hint.cell in self._marks.notes)

    def _tell_agreement(self) -> None:
        words, markers = self._words, marked_ports(self._clues)
        wrong = unexplained(self._setup.rules, self._marks.layout, self._clues)
        left = self._setup.balls - len(self._marks.layout.balls)
        self.picture = Hints(boxed=tuple(port for port, fired in markers.items() if fired in wrong[:_MOST_BOXED]))
        if not markers:
            self.tell(words.no_markers(), _("Tap More for a good first ray."))
        elif wrong:
            more, text = len(wrong) - _MOST_BOXED, _("Hold one to see where its ray would go.")
            if more > 0:
                text = ngettext("Nor {count} other ray.", "Nor {count} other rays.", more)
            self.tell(words.unexplained(len(self.picture.boxed)), text)
        elif left:
            self.tell(words.explained(), words.but_hidden(self._setup.balls))
        else:
            self.tell(words.explained(), _("Other layouts may do so too. Tap More to find out."))

    def _think(self) -> Work[None]:
        self._advice = advice = self._advice or (yield from coach.next_shot(self._setup, self._clues))
        if not advice:
            self.tell(_("Too many to count."), _("Assist can't weigh so many layouts. Fire more rays, then ask again."))
        elif self.step == SHOT:
            yield from self._tell_shot(advice)
        elif self.step == CELL:
            yield from self._tell_cell(advice)
        else:
            if not self._odds:
                self._tell_chances((yield from coach.rough_odds(advice)))
                self._odds = yield from coach.best_odds(self._setup, self._clues, advice, coach.COUNT_STEPS)
            self._tell_chances(self._odds)

    def _tell_shot(self, advice: Advice) -> Work[None]:
        if advice.best:
            self.picture = Hints(suggested=advice.best)
            self.tell(
                _("Fire from the edge square with the ?"), _("On average, no other ray would tell you much more.")
            )
            return
        odds = yield from coach.rough_odds(advice)
        is_unique = odds.is_exact and odds.survey.count == 1
        text = (
            _("Only one layout fits them.")
            if is_unique
            else _("No ray can tell apart the layouts that fit, so any of them wins.")
        )
        self.tell(self._words.settled(), text)

    def _tell_cell(self, advice: Advice) -> Work[None]:
        words, placed = self._words, self._marks.layout.balls
        odds = self._odds or (yield from coach.rough_odds(advice))
        noted = [cell for cell, note in self._marks.notes_in_view.items() if note is Note.EMPTY]
        proof = yield from coach.sure_cell(self._setup, self._clues, odds, placed, noted)
        is_news = proof is not None and (proof.is_ball or proof.cell in placed)
        if not advice.best and not is_news:
            self._tell_twin(advice)
        elif proof:
            markers = tuple(marked_ports(proof.clues))
            self._hint, self._was_wrong = proof, proof.cell in placed
            self.picture = Hints(boxed=(proof.cell, *markers))
            heading = words.holds_ball() if proof.is_ball else _("The boxed square is empty.")
            self.tell(heading, words.proof(len(markers), balls=words.balls(self._setup.balls)))
        elif odds.is_exact:
            self.tell(_("No other square is certain yet."), _("Fire another ray."))
        else:
            self.tell(_("Assist found no sure square."), _("Fire another ray."))

    def _tell_twin(self, advice: Advice) -> None:
        """Every certain ball is placed, and no shot can tell more."""
        placed = self._marks.layout.balls
        answer = coach.nearest_twin(advice, placed)
        if answer == placed:
            self.tell(_("Nothing is left to find."), self._words.tap_guess())
            return
        self.picture = Hints(boxed=(min(placed - answer or answer - placed),))
        action = self._words.lift_boxed() if placed - answer else _("Try the boxed square.")
        self.tell(action, _("It isn't certain: twin layouts fit, and any of them wins."))

    def _tell_chances(self, odds: coach.Odds) -> None:
        count = odds.survey.count
        chances = {cell: layouts / count for cell, layouts in odds.survey.balls_at.items()}
        self.picture = Hints(chances=Chances(chances, odds.is_exact))
        heading = ngettext(
            "{layouts} layout fits.", "{layouts} layouts fit.", count, layouts=quantity(count, odds.is_exact)
        )
        certainty = _("Black is sure; blank is surely empty.") if odds.is_exact else _("These shades are estimates.")
        self.tell(capitalised(heading), "\n".join([self._words.shades(), certainty]))
