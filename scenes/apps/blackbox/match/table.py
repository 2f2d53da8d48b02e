"""What the screens of a match share: the match itself, who is who, and the tally."""

from game.newton.drawing import Font
from game.newton.ui import ngettext
from game.rules.match import FIRST, SECOND, Match, balls_missed
from game.rules.rays import marked_ports
from game.rules.round import Round
from game.saves.matches import MATCH, TALLIES, Tally
from game.saves.members import Member
from scenes.kit.app import Context
from scenes.kit.partner import partner_name, tally_line


def match_of(context: Context) -> Match:
    match = context.prefs[MATCH]
    assert match
    return match


def keep(context: Context, match: Match) -> None:
    """Save the match. The move that decides it goes into the tally of whoever hid first."""
    first, second = map(context.household.member, match.players)
    if first and second and match.is_decided and not match_of(context).is_decided:
        prefs, outcome = context.household.player_of(first).prefs, (FIRST, None, SECOND).index(match.winner)
        tag = " ".join(each.puzzle.code for each in match.ended)
        prefs.set(TALLIES, prefs[TALLIES] | {Tally(second.id, outcome, tag)})
    context.prefs.set(MATCH, match)


def go_on(context: Context, match: Match | None) -> None:
    """Show the next stage of `match`, or without one the home."""
    context.prefs.set(MATCH, match)
    if match:
        context.places.hand_over(match)
    else:
        context.places.go_home()


def name_of(context: Context, side: int, width: int, font: Font = Font.BOLD) -> str:
    return partner_name(context, match_of(context).players[side], width, font)


def tell_count(round_: Round) -> str:
    markers = len(marked_ports(round_.clues))
    missed = ngettext("{count} ball missed", "{count} balls missed", balls_missed(round_))
    return ", ".join([ngettext("{count} marker", "{count} markers", markers), missed])


def tally_of(context: Context, players: tuple[str, str]) -> str:
    """The two players' tallies against each other, added up. A guest has none."""
    household = context.household
    first, second = map(household.member, players)
    if not (first and second):
        return ""

    def outcomes(owner: Member, other: Member) -> list[int]:
        return [each.outcome for each in household.player_of(owner).prefs[TALLIES] if each.partner == other.id]

    mine, theirs = outcomes(first, second), outcomes(second, first)
    return tally_line(context, players, *(mine.count(outcome) + theirs.count(2 - outcome) for outcome in range(3)))
