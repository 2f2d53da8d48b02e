"""What the screens of a match share: the match itself, who is who, and the tally."""

from dataclasses import replace
from typing import NamedTuple

from game.newton.drawing import Font
from game.newton.ui import Button, _, ngettext
from game.player.sitting import Sitting
from game.rules.match import FIRST, SECOND, Match, balls_missed
from game.rules.puzzle import Setup
from game.rules.rays import marked_ports
from game.rules.round import Round
from game.saves.games import Source
from game.saves.matches import MATCH_CODEC, TALLIES, Tally
from game.saves.members import Member
from scenes.kit.app import Context
from scenes.kit.dialogs import Question
from scenes.kit.partner import partner_name, tally_line


def begin_match(context: Context, setup: Setup, players: tuple[str, str]) -> None:
    context.places.play(context.player.begin(MATCH_CODEC, Match.begin(setup, players), Source.PRACTICE))


class Table(NamedTuple):
    context: Context
    sitting: Sitting[Match]

    @property
    def match(self) -> Match:
        return self.sitting.round

    def name_of(self, side: int, width: int, font: Font = Font.BOLD) -> str:
        return partner_name(self.context, self.match.players[side], width, font)

    def describe(self) -> tuple[str, str]:
        other = self.match.players[self.match.players[FIRST] == self.context.household.current.id]
        name = _("Match with {name}", name=partner_name(self.context, other, 60)) if other else _("A Match for Two")
        return name, _("Round {number} of 2", number=len(self.match.done) + 1)

    def go_on(self, match: Match) -> None:
        self.sitting.amend(match)
        self.context.places.resume()

    def add_to_the_tally(self) -> None:
        """Once it is decided, a match goes into that of whoever hid first."""
        match, household = self.match, self.context.household
        first, second = map(household.member, match.players)
        if first and second and match.is_decided:
            prefs, outcome = household.player_of(first).prefs, (FIRST, None, SECOND).index(match.winner)
            tag = " ".join(each.puzzle.code for each in match.ended)
            prefs.set(TALLIES, prefs[TALLIES] | {Tally(second.id, outcome, tag)})

    def end_button(self) -> Button:
        def end() -> None:
            self.context.player.drop(self.sitting)
            self.context.places.go_home()

        button = Button(_("End Match"), end, "q")
        return replace(button, action=Question(self.context.newton, _("End this match, with no result?"), button).show)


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
