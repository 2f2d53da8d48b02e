"""How the player reads a grade, a range of balls and a friend's result."""

from typing import cast

from game.newton.ui import Phrase, _
from game.rules.challenge import Challenge
from game.rules.grades import Grade
from game.saves.codec import Finish
from game.saves.games import Result
from game.saves.ray_games import BoardKind

from .figures import POINTS, clock_time

GRADES = {Grade.FOLLOW: Phrase("Easy"), Grade.COUNT: Phrase("Medium"), Grade.WHAT_IF: Phrase("Hard")}
GRADED = {
    Grade.FOLLOW: Phrase("Easy puzzle"),
    Grade.COUNT: Phrase("Medium puzzle"),
    Grade.WHAT_IF: Phrase("Hard puzzle"),
}


def ends_of(counts: range) -> dict[str, int]:
    """The blanks of a sentence about a range."""
    return {"fewest": counts[0], "most": counts[-1]}


def tell_challenge(challenge: Challenge, shots: Phrase) -> str:
    facts = [POINTS(challenge.points)] if challenge.points else [] if challenge.won else [_("a loss")]
    if challenge.turns:
        facts.append(shots(challenge.turns))
    if challenge.won and len(facts) < 2:
        facts.append(clock_time(challenge.seconds))
    return ", ".join(facts)


def who_won(mine: Result, theirs: Challenge) -> str:
    """With a range, a shared result has no score, since that would tell the number of balls."""
    points = 0 if cast(BoardKind, mine.kind).fewest else mine.ending.points
    merit = Challenge(mine.ending.finish is Finish.WIN, mine.ending.turns, points, int(mine.seconds)).merit
    if merit == theirs.merit:
        return _("A dead heat.") if theirs.won else _("You both lost.")
    if merit > theirs.merit:
        return _("You won, with help.") if mine.assisted else _("You beat your friend!")
    return _("They won, with help.") if theirs.assisted else _("Your friend wins.")
