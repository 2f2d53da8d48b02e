"""What is said differently in each kind of round."""

from game.newton.ui import Phrase, _
from game.rules.grades import Grade
from game.rules.kinds import RoundKind

from ..board.terms import Words
from .outcomes import GRADES

_GRADED = {
    Grade.EASY: Phrase("Easy puzzle"),
    Grade.MEDIUM: Phrase("Medium puzzle"),
    Grade.HARD: Phrase("Hard puzzle"),
    Grade.EXPERT: Phrase("Expert puzzle"),
}


class KindWords:
    """Where the number of balls is told."""

    def __init__(self, kind: RoundKind, words: Words) -> None:
        self._kind, self._words, self._ends = kind, words, {"fewest": kind.fewest, "most": kind.balls}

    def name(self, usual: RoundKind) -> str:
        """Its name in Names, with its size unless that is the usual one."""
        kind, board = self._kind, self._balls()
        if (kind.rows, kind.cols) != (usual.rows, usual.cols):
            count = f"{kind.fewest}-{kind.balls}" if kind.fewest else kind.balls
            board = _("{balls} on {rows}\xd7{cols}", balls=count, rows=kind.rows, cols=kind.cols)
        if kind.grade:
            return _("{grade}, {board}", grade=GRADES[kind.grade](), board=board)
        return _("{board}, memory", board=board) if kind.from_memory else board

    def how_to_begin(self) -> str:
        return (
            _("Tap an edge square to fire; hold it to test.")
            if self._kind.may_fire
            else _("These rays are all that you need.")
        )

    def after_a_hold(self) -> str:
        if self._kind.may_fire:
            return _("That hold was only a test.\nA quick tap fires a real ray.")
        return _("That hold was only a test.\nA quick tap pins a given ray.")

    def _balls(self) -> str:
        return self._words.balls(self._kind.balls)

    def board(self) -> str:
        return self._words.balls_on(self._kind.balls, rows=self._kind.rows, cols=self._kind.cols) + "."

    def find(self) -> str:
        return self._words.find(self._kind.balls)

    def tally(self, placed: int) -> str:
        return self._words.placed(placed=placed, hidden=self._kind.balls)

    def effort(self, shots: int) -> str:
        """What the title says beside the tally."""
        return GRADES[self._kind.grade]() if self._kind.grade else self._words.shots(shots)

    def grade(self) -> str:
        """What stands for the shots in a result, where none are fired."""
        return _GRADED[self._kind.grade]() if self._kind.grade else ""

    def after_placing(self, placed: int) -> str:
        left, words = self._kind.balls - placed, self._words
        return words.all_placed() if not left else words.to_go(left) if left > 0 else words.too_many(-left)

    def doubt(self, placed: int, has_a_misfit: bool) -> str:
        """The question to ask before a guess; "" if there is none."""
        words, hidden = self._words, self._kind.balls
        if placed == hidden:
            return words.doubt() if has_a_misfit else ""
        if has_a_misfit:
            return words.doubt_and_count(placed=placed, hidden=hidden)
        return words.guess_anyway(hidden, placed=placed)

    def miscounted(self) -> str:
        return self._words.miscounted(self._kind.balls)

    def ranked(self, place: str) -> str:
        if self._kind.grade:
            return _("Your {place} time at this grade.", place=place)
        return self._words.ranked(self._kind.balls, place=place)


class _Ranged(KindWords):
    def _balls(self) -> str:
        return _("{balls} balls", balls=f"{self._kind.fewest}-{self._kind.balls}")

    def board(self) -> str:
        return _(
            "{fewest} to {most} balls on {rows}\xd7{cols}.", **self._ends, rows=self._kind.rows, cols=self._kind.cols
        )

    def find(self) -> str:
        return _("Find {fewest} to {most} balls.", **self._ends)

    def tally(self, placed: int) -> str:
        return _("{placed} of {fewest}-{most}", placed=placed, **self._ends)

    def after_placing(self, placed: int) -> str:
        return _("The box hides {fewest} to {most} balls.", **self._ends)

    def doubt(self, placed: int, has_a_misfit: bool) -> str:
        too_few = _("You have placed {placed} of at least {fewest}.\nGuess anyway?", placed=placed, **self._ends)
        return self._words.doubt() if has_a_misfit else too_few if placed < self._kind.fewest else ""

    def miscounted(self) -> str:
        return _("Not yet: you have placed too few. Play on.")

    def ranked(self, place: str) -> str:
        return _("Your {place} with {fewest} to {most}.", place=place, **self._ends)


def words_for(kind: RoundKind, words: Words) -> KindWords:
    return (KindWords if kind.tells_count else _Ranged)(kind, words)
