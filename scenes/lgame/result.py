"""How an L game's end is told."""

from game.newton.ui import _, ngettext
from game.rules.lround import BLACK, PERSON, LRound

from .words import SIDES


def tell_ending(round_: LRound) -> tuple[str, str]:
    """A heading, and how it came about."""
    winner = round_.winner
    if winner is None:
        return _("A draw."), _("Nobody was blocked.")
    if round_.goal and winner != BLACK:
        there_is = ngettext("There is a win in {count} move.", "There is a win in {count} moves.", round_.goal)
        return _("Not solved."), "\n".join([there_is, _("Review shows where it slipped.")])
    if round_.call:
        how = _("{side} gave up.").format(side=SIDES[1 - winner]())
    else:
        how = _("The striped L is blocked.") if winner == BLACK else _("The black L is blocked.")
    if round_.goal:
        return _("Solved!"), how
    if round_.level == PERSON:
        return _("{side} wins!").format(side=SIDES[winner]()), how
    return _("You win!") if winner == BLACK else _("The Newton wins."), how
