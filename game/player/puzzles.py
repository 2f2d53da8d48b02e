"""Beginning a game of rays, and remembering the layouts that the player knows."""

from collections.abc import Iterable
from datetime import date

from ..rules.codes.challenge import Challenge
from ..rules.grid import Layout
from ..rules.puzzle import Puzzle
from ..rules.rays import RICOCHET
from ..rules.round import Round
from ..saves.games import Source
from ..saves.ray_games import RAY_CODECS, code_of_layout
from ..saves.ray_prefs import FROM_MEMORY, SANDBOX_LAYOUT
from .match import Match
from .player import Player


def begin_puzzle(
    player: Player, puzzle: Puzzle, source: Source, day: date | None = None, challenge: Challenge | None = None
) -> Match[Round]:
    rules, layout = puzzle.setup.rules, puzzle.layout
    is_their_own = layout == player.prefs[SANDBOX_LAYOUT] or code_of_layout(layout) in player.seen.hidden
    if source is Source.CODE and is_their_own:
        source = Source.FRIEND
    from_memory = rules == RICOCHET and not puzzle.given and player.prefs[FROM_MEMORY]
    match = player.begin(RAY_CODECS[rules], Round(puzzle, from_memory), source, day)
    match.take_up(challenge)
    return match


def note_hidden(player: Player, layout: Layout) -> None:
    """The Sandbox has shown this layout's code."""
    player.note_hidden(code_of_layout(layout))


def note_printed(player: Player, puzzles: Iterable[Puzzle]) -> None:
    """Their answers are on paper."""
    player.note_helped({code_of_layout(puzzle.layout) for puzzle in puzzles})
