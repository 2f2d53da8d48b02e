"""How the player reads a puzzle's grade, a day's mark and a friend's result."""

from game.newton.drawing import Canvas
from game.newton.ui import Phrase, _, joined
from game.player.puzzles import as_shared
from game.player.records import DayMark
from game.rules.codes.challenge import Challenge
from game.rules.grades import Grade
from game.rules.round import Round
from game.saves.games import Result, SavedGame
from scenes.kit.text.figures import POINTS, clock_time

GRADES = {
    Grade.EASY: Phrase("Easy"),
    Grade.MEDIUM: Phrase("Medium"),
    Grade.HARD: Phrase("Hard"),
    Grade.EXPERT: Phrase("Expert"),
}


THEIRS = Phrase("{name}: {result}")


def against_par(shots: int, par: int) -> tuple[str, str]:
    """A figure, and the words that follow it."""
    return (str(abs(shots - par)), _("over par") if shots > par else _("under par")) if shots != par else (_("Par"), "")


def tell_challenge(challenge: Challenge, shots: Phrase, most: int = 2) -> str:
    """The first few of the facts that rank it. Any help takes the place of the last."""
    facts = [
        "" if challenge.won else _("a loss"),
        POINTS(challenge.points) if challenge.points else "",
        shots(challenge.turns) if challenge.turns else "",
        clock_time(challenge.seconds) if challenge.won else "",
    ]
    return joined(
        *[*filter(None, facts)][: most - challenge.assisted], _("with help") if challenge.assisted else "", by=", "
    )


def tell_friend(
    canvas: Canvas, saved: SavedGame[Round], shots: Phrase, width: int, line: Phrase = THEIRS, most: int = 3
) -> str:
    """The name has what room the figures leave. Empty unless the game is a challenge."""
    if not saved.challenge:
        return ""
    told = line(result=tell_challenge(saved.challenge, shots, most), name="{name}")
    name = canvas.cut_to_fit(saved.sender or _("A friend"), width - canvas.width_of(told.format(name="")))
    return told.format(name=name)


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
