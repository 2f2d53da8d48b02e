"""The results that a player has sent, so that one can be told from a friend's equal result when it comes back."""

from ..rules.codes.challenge import parse_invitation
from ..saves.prefs import Prefs
from ..saves.ray_prefs import SENT

_MOST_KEPT = 100


def note_sent(prefs: Prefs, line: str) -> None:
    puzzle, _result, name = parse_invitation(line)
    earlier = [(code, its_name) for code, its_name in prefs[SENT].items() if code != puzzle.code]
    prefs.set(SENT, dict([*earlier, (puzzle.code, name)][-_MOST_KEPT:]))
