"""Beginning a game of rays, and remembering the layouts that the player has hidden."""

from datetime import date

from ..rules.challenge import Challenge
from ..rules.grid import Layout
from ..rules.puzzle import Puzzle, puzzle_of
from ..rules.rays import BLACK_BOX, RICOCHET
from ..rules.round import Round
from ..saves.games import Source
from ..saves.ray_games import RAY_CODECS
from ..saves.ray_prefs import FROM_MEMORY, SANDBOX_LAYOUT
from .match import Match
from .player import Player


def begin_puzzle(
    player: Player, puzzle: Puzzle, source: Source, day: date | None = None, challenge: Challenge | None = None
) -> Match[Round]:
    rules, layout = puzzle.setup.rules, puzzle.layout
    if source is Source.CODE and (layout == player.prefs[SANDBOX_LAYOUT] or _code_of(layout) in player.hidden):
        source = Source.FRIEND
    from_memory = rules == RICOCHET and not puzzle.given and player.prefs[FROM_MEMORY]
    match = player.begin(RAY_CODECS[rules], Round(puzzle, from_memory), source, day)
    match.take_up(challenge)
    return match


def note_hidden(player: Player, layout: Layout) -> None:
    """The Sandbox has shown this layout's code."""
    player.add_hidden(_code_of(layout))


def _code_of(layout: Layout) -> str:
    """A layout that is known is known under any rules."""
    return puzzle_of(BLACK_BOX, layout).code
