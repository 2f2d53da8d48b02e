"""A player's dealings with puzzles: beginning one, and what they have seen and sent of it."""

from collections.abc import Iterable
from datetime import date
from typing import cast

from ..rules.codes.challenge import Challenge, parse_invitation
from ..rules.codes.chats import Entrant, joined_by
from ..rules.grid import Layout
from ..rules.kinds import RoundKind
from ..rules.lgame.position import LPosition
from ..rules.moves import GiveUp
from ..rules.puzzle import Puzzle
from ..rules.rays import RICOCHET
from ..rules.round import Round
from ..saves.codec import Finish
from ..saves.games import Result, SavedGame, Source
from ..saves.l_game import L_SHOWN
from ..saves.prefs import Prefs
from ..saves.ray_games import RAY_CODECS, code_of_layout
from ..saves.ray_prefs import FROM_MEMORY, HIDDEN, SANDBOX_LAYOUT, SENT
from .ladder import is_on_the_ladder
from .player import Player
from .sitting import Sitting


def begin_puzzle(player: Player, puzzle: Puzzle, source: Source, day: date | None = None) -> Sitting[Round]:
    """Or go back to it, if it is under way."""
    rules, layout = puzzle.setup.rules, puzzle.layout
    is_their_own = layout == player.prefs[SANDBOX_LAYOUT] or code_of_layout(layout) in player.prefs[HIDDEN]
    if source is Source.CODE and is_their_own:
        source = Source.FRIEND
    from_memory = rules == RICOCHET and not puzzle.given and player.prefs[FROM_MEMORY]
    begun = player.find(
        RAY_CODECS[rules], lambda saved: saved.round.puzzle == puzzle and Source.PRACTICE not in (source, saved.source)
    )
    sitting = begun or player.begin(RAY_CODECS[rules], Round(puzzle, from_memory), source)
    sitting.note(day=day or sitting.saved.day)
    return sitting


def as_shared(mine: Result) -> Challenge:
    """A result, in the figures that a shared one has."""
    points = mine.ending.points if cast(RoundKind, mine.kind).shares_score else 0
    return Challenge(mine.ending.finish is Finish.WIN, mine.ending.turns, points, int(mine.seconds), mine.assisted)


def with_own(prefs: Prefs, name: str, first_go: Result | None, entrants: list[Entrant]) -> list[Entrant]:
    """With a player's first go in place of their own messages."""
    if not first_go:
        return entrants
    return joined_by(Entrant(name, as_shared(first_go), is_here=True), prefs[SENT].get(first_go.puzzle), entrants)


def note_help(player: Player, saved: SavedGame[Round]) -> None:
    """The ladder counts help when it is taken, whatever becomes of the puzzle."""
    if is_on_the_ladder(saved.round.kind, saved.source) and not saved.assisted:
        player.begin(saved.codec, Round(saved.round.puzzle), Source.HELP).play(GiveUp())


def note_hidden(player: Player, layout: Layout) -> None:
    """The Sandbox has shown this layout's code."""
    player.prefs.set(HIDDEN, player.prefs[HIDDEN] | {code_of_layout(layout)})


def note_printed(player: Player, puzzles: Iterable[Puzzle]) -> None:
    """Their answers are on paper."""
    player.note_helped({code_of_layout(puzzle.layout) for puzzle in puzzles})


def note_shown(prefs: Prefs, puzzle: LPosition) -> None:
    prefs.set(L_SHOWN, prefs[L_SHOWN] | {str(puzzle)})


def was_shown(prefs: Prefs, puzzle: LPosition) -> bool:
    return str(puzzle) in prefs[L_SHOWN]


_MOST_KEPT = 100


def note_sent(prefs: Prefs, line: str) -> None:
    puzzle, _result, name = parse_invitation(line)
    earlier = [(code, its_name) for code, its_name in prefs[SENT].items() if code != puzzle.code]
    prefs.set(SENT, dict([*earlier, (puzzle.code, name)][-_MOST_KEPT:]))
