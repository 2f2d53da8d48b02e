"""What the screens of a match share: the match itself, who is who, and the tally."""

from game.newton.drawing import Font
from game.newton.ui import ngettext
from game.rules.duel import HOST, PARTNER, Duel, count_of
from game.rules.rays import marked_ports
from game.rules.round import Round
from game.saves.duels import DUEL, TALLIES, Tally
from game.saves.members import Member

from ...context import Context
from ...parts.partner import partner_name, tally_line


def duel_of(context: Context) -> Duel:
    duel = context.prefs[DUEL]
    assert duel
    return duel


def keep(context: Context, duel: Duel) -> None:
    """Save the match. The move that decides it goes into the tally, in the same write."""
    if duel.is_decided and not duel_of(context).is_decided:
        tallies, winner = context.prefs[TALLIES], duel.winner
        won, drawn, lost = tallies.get(duel.partner, Tally())
        tally = Tally(won + (winner == HOST), drawn + (winner is None), lost + (winner == PARTNER))
        context.prefs.set(TALLIES, {**tallies, duel.partner: tally})
    context.prefs.set(DUEL, duel)


def go_on(context: Context, duel: Duel | None) -> None:
    """Show the next stage of `duel`, or without one the start screen."""
    context.prefs.set(DUEL, duel)
    context.places.open_app("blackbox")


def name_of(context: Context, side: int, width: int, font: Font = Font.BOLD) -> str:
    who = context.household.current.id if side == HOST else duel_of(context).partner
    return partner_name(context, who, width, font)


def tell_count(round_: Round) -> str:
    markers = len(marked_ports(round_.clues))
    missed = ngettext("{count} ball missed", "{count} balls missed", (count_of(round_) - markers) // 5)
    return ", ".join([ngettext("{count} marker", "{count} markers", markers), missed])


def tally_with(context: Context, partner: str) -> str:
    """Each match is counted by its host, so both players' tallies add up. A guest has none."""
    household = context.household
    if not (member := household.member(partner)):
        return ""

    def tallies(host: Member, other: Member) -> list[Tally]:
        return [
            each for id_, each in household.player_of(host).prefs[TALLIES].items() if household.member(id_) == other
        ]

    both = [*tallies(household.current, member), *(each[::-1] for each in tallies(member, household.current))]
    return tally_line(context, partner, *(sum(each[part] for each in both) for part in range(3)))
