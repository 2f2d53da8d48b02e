"""Assist for the games of rays. It is handed the markers and the player's marks, and nothing hidden."""

from __future__ import annotations

from collections.abc import Callable

from game.newton.ui.scene import Newton
from game.rules.marks import Marks
from game.rules.moves import Note
from game.rules.puzzle import Setup
from game.rules.rays import Clues, marked_ports, unexplained
from game.solver import coach
from game.solver.proofs import Proof
from game.solver.shots import Advice
from game.solver.work import Work

from ..board.styles import Style
from ..match.coach import Coach
from ..words.figures import counted, quantity, sentence
from .play_view import Hints

AGREEMENT, SHOT, CELL, CHANCES = 1, 2, 3, 4
_MOST_BOXED = 3  # shots; more would be a smear


class Assist(Coach):
    steps = CHANCES

    def __init__(self, newton: Newton, style: Style, setup: Setup, look: Callable[[], tuple[Clues, Marks]]) -> None:
        super().__init__(newton)
        self._style, self._setup, self._look = style, setup, look
        self.picture, self._shown_step = Hints(), 0
        self._clues, self._marks = look()
        self._advice: Advice | None = None  # these two are kept until the next shot
        self._odds: coach.Odds | None = None
        self._hint: Proof | None = None
        self._was_wrong = False  # whether the hint is about a ball that the player placed

    def refresh(self) -> None:
        clues, self._marks = self._look()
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
            self.tell("Thinking...")
            self.newton.jobs.start(self, self._think(), lambda _: None)

    def _is_taken(self, hint: Proof) -> bool:
        if hint.is_ball:
            return hint.cell in self._marks.layout.balls
        return hint.cell not in self._marks.layout.balls and (self._was_wrong or hint.cell in self._marks.notes)

    def _tell_agreement(self) -> None:
        style, markers = self._style, marked_ports(self._clues)
        wrong = unexplained(style.rules, self._marks.layout, self._clues)
        left = self._setup.balls - len(self._marks.layout.balls)
        self.picture = Hints(boxed=tuple(port for port, fired in markers.items() if fired in wrong[:_MOST_BOXED]))
        if not markers:
            self.tell(
                f"There are no {style.marker}s yet.",
                "Tap More for a good first ray.",
            )
        elif wrong:
            more = len(wrong) - _MOST_BOXED
            which = f"{style.marker}s" if len(self.picture.boxed) > 1 else style.marker
            self.tell(
                f"Your layout doesn't explain the boxed {which}.",
                f"Nor {counted(more, 'other ray')}." if more > 0 else "Hold one to see where its ray would go.",
            )
        else:
            rest = (
                f"But the box hides {counted(self._setup.balls, style.ball)}."
                if left
                else "Other layouts may do so too. Tap More to find out."
            )
            self.tell(f"Your layout explains every {style.marker}.", rest)

    def _think(self) -> Work[None]:
        self._advice = advice = self._advice or (yield from coach.next_shot(self._setup, self._clues))
        if not advice:
            self.tell("Too many to count.", "Assist can't weigh so many layouts. Fire more rays, then ask again.")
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
        style = self._style
        if advice.best:
            self.picture = Hints(suggested=advice.best)
            self.tell("Fire from the edge square with the ?", "On average, no other ray would tell you much more.")
            return
        odds = yield from coach.rough_odds(advice)
        is_unique = odds.is_exact and odds.survey.count == 1
        text = (
            "Only one layout fits them."
            if is_unique
            else "No ray can tell apart the layouts that fit, so any of them wins."
        )
        self.tell(f"The {style.marker}s settle everything.", text)

    def _tell_cell(self, advice: Advice) -> Work[None]:
        style, placed = self._style, self._marks.layout.balls
        odds = self._odds or (yield from coach.rough_odds(advice))
        noted = [cell for cell, note in self._marks.notes.items() if note is Note.EMPTY]
        proof = yield from coach.sure_cell(self._setup, self._clues, odds, placed, noted)
        is_news = proof is not None and (proof.is_ball or proof.cell in placed)
        if not advice.best and not is_news:
            self._tell_twin(advice)
        elif proof:
            markers = tuple(marked_ports(proof.clues))
            self._hint, self._was_wrong = proof, proof.cell in placed
            self.picture = Hints(boxed=(proof.cell, *markers))
            verdict = f"holds a {style.ball}" if proof.is_ball else "is empty"
            which = (
                f"The boxed {style.marker} proves"
                if len(markers) == 1
                else f"The {len(markers)} boxed {style.marker}s prove"
            )
            self.tell(
                f"The boxed square {verdict}.", f"{which} it, with {counted(self._setup.balls, style.ball)} hidden."
            )
        elif odds.is_exact:
            self.tell("No other square is certain yet.", "Fire another ray.")
        else:
            self.tell("Assist found no sure square.", "Fire another ray.")

    def _tell_twin(self, advice: Advice) -> None:
        """Every certain ball is placed, and no shot can tell more."""
        placed = self._marks.layout.balls
        answer = coach.nearest_twin(advice, placed)
        if answer == placed:
            self.tell("Nothing is left to find.", f"Tap {self._style.guess}.")
            return
        self.picture = Hints(boxed=(min(placed - answer or answer - placed),))
        action = f"Lift the boxed {self._style.ball}" if placed - answer else "Try the boxed square"
        self.tell(f"{action}.", "It isn't certain: twin layouts fit, and any of them wins.")

    def _tell_chances(self, odds: coach.Odds) -> None:
        count, ball = odds.survey.count, self._style.ball
        chances = {cell: layouts / count for cell, layouts in odds.survey.balls_at.items()}
        self.picture = Hints(chances=chances, is_exact=odds.is_exact)
        heading = "1 layout fits." if count == 1 and odds.is_exact else f"{quantity(count, odds.is_exact)} layouts fit."
        certainty = "Black is sure; blank is surely empty." if odds.is_exact else "These shades are estimates."
        self.tell(sentence(heading), f"The darker, the likelier a {ball}.\n{certainty}")
