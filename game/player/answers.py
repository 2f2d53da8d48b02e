"""The L puzzles whose answers the player has been shown."""

from ..rules.lgame.position import LPosition
from ..saves.l_game import L_SHOWN
from ..saves.prefs import Prefs


def note_shown(prefs: Prefs, puzzle: LPosition) -> None:
    prefs.set(L_SHOWN, prefs[L_SHOWN] | {str(puzzle)})


def was_shown(prefs: Prefs, puzzle: LPosition) -> bool:
    return str(puzzle) in prefs[L_SHOWN]
