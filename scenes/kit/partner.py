"""The other person in a game for two. "" stands for a guest."""

from game.newton.drawing import Font
from game.newton.ui import _
from game.saves.prefs import Pref

from .app import Context


def partner_name(context: Context, partner: str, width: int, font: Font = Font.PLAIN) -> str:
    if member := context.household.member(partner):
        return context.newton.canvas.cut_to_fit(context.household.name_of(member), width, font)
    return _("A guest")


def chosen_partner(context: Context, pref: Pref[str]) -> str:
    return next((member.id for member in context.household.others if member.id == context.prefs[pref]), "")


def tally_line(context: Context, players: tuple[str, str], won: int, drawn: int, lost: int) -> str:
    me, them = (partner_name(context, each, 58) for each in players)
    return _("{me} {won}, {them} {lost}, drawn {drawn}.", me=me, them=them, won=won, lost=lost, drawn=drawn)
