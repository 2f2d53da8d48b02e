"""What a puzzle does to the player's place on the ladder, which is counted in solves from its foot."""

from game.newton.ui import _, ngettext
from game.player.ladder import SOLVES_A_RUNG, rung_at


def tell_move(before: int, after: int) -> str:
    rung = rung_at(after)
    if rung != rung_at(before):
        return (_("Up to rung {rung}!") if after > before else _("Down to rung {rung}.")).format(rung=rung)
    if after > before:
        return ngettext(
            "{count} more to rung {rung}.", "{count} more to rung {rung}.", -after % SOLVES_A_RUNG, rung=rung + 1
        )
    return (_("Still on rung {rung}.") if after == before else _("Rung {rung}: a solve lost.")).format(rung=rung)


def tell_cost(before: int, after: int) -> str:
    line = _("With Assist's hints you set no record, and stay on rung {rung}.")
    if rung_at(after) < rung_at(before):
        line = _("With Assist's hints you set no record, and go down to rung {rung}.")
    elif after < before:
        line = _("With Assist's hints you set no record, and lose a solve on rung {rung}.")
    return line.format(rung=rung_at(after))
