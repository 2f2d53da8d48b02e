"""How the player reads a puzzle's grade, a day's mark and a friend's result."""

from typing import cast

from game.newton.ui import Phrase, _
from game.player.records import DayMark
from game.rules.codes.challenge import Challenge
from game.rules.grades import Grade
from game.rules.kinds import RoundKind
from game.saves.codec import Finish
from game.saves.games import Result
from scenes.kit.text.figures import POINTS, clock_time

GRADES = {
    Grade.EASY: Phrase("Easy"),
    Grade.MEDIUM: Phrase("Medium"),
    Grade.HARD: Phrase("Hard"),
    Grade.EXPERT: Phrase("Expert"),
}


def tell_challenge(challenge: Challenge, shots: Phrase) -> str:
    facts = [POINTS(challenge.points)] if challenge.points else [] if challenge.won else [_("a loss")]
    if challenge.turns:
        facts.append(shots(challenge.turns))
    if challenge.won and len(facts) < 2:
        facts.append(clock_time(challenge.seconds))
    return ", ".join(facts)


def as_shared(mine: Result) -> Challenge:
    """A result, in the figures that a shared one has."""
    points = mine.ending.points if cast(RoundKind, mine.kind).shares_score else 0
    return Challenge(mine.ending.finish is Finish.WIN, mine.ending.turns, points, int(mine.seconds), mine.assisted)


def who_won(mine: Result, theirs: Challenge, is_replay: bool = False) -> str:
    merit = as_shared(mine).merit
    if merit == theirs.merit:
        return _("A dead heat.") if theirs.won else _("You both lost.")
    if merit > theirs.merit and is_replay:
        return _("You won, on a replay.")
    if merit > theirs.merit:
        return _("You won, with help.") if mine.assisted else _("You beat your friend!")
    return _("They won, with help.") if theirs.assisted else _("Your friend wins.")


DAY_SPRITES = {DayMark.SOLVED: "parts/tick", DayMark.ASSISTED: "parts/bulb", DayMark.MISSED: "parts/cross"}
