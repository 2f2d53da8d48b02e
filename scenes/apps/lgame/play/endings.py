"""The ways to play the L game, which differ in how they end: a game, one for two, a puzzle and practice."""

from functools import partial
from itertools import pairwise

from game.newton.ui import Button, Node, _, lines, ngettext
from game.player.sitting import Sitting
from game.rules.lgame.round import BLACK, PERSON, LRound
from game.saves.games import SavedGame, Source
from scenes.kit import panel
from scenes.kit.app import Context
from scenes.kit.game import Way
from scenes.kit.home import new_game_button

from ..phrases import SIDES, record_against, tally_with
from ..places import LPlaces


def way_for(places: LPlaces, sitting: Sitting[LRound]) -> Way:
    def result() -> Node:
        round_, (heading, how) = sitting.round, _tell_ending(sitting.round)
        study = Button(_("Study"), partial(places.study, round_, len(round_.later)), "s")
        buttons = panel.stacked(context.newton.canvas, [*filter(None, [another_puzzle(places, round_)]), study])
        return panel.Card(heading, lines(how, _standing(context, sitting.saved)), [buttons])

    def list_puzzles() -> None:
        context.places.go_home()
        places.show_puzzles()

    context, start, is_practice = places.context, sitting.round.up_to(0), sitting.saved.source is Source.PRACTICE
    onward = new_game_button(context.places)
    if start.goal:
        onward = Button(_("Puzzles"), list_puzzles, "z")
    elif start.level == PERSON and not is_practice:  # between the same two
        onward = Button(_("New Game"), partial(places.begin, start), "return")
    return Way(result, onward, sets_records=bool(start.level or start.partner) and not is_practice)


def another_puzzle(places: LPlaces, round_: LRound) -> Button | None:
    """After a puzzle, what Return does."""
    if round_.goal and round_.winner != BLACK:
        return Button(_("Try Again"), partial(places.begin, round_.up_to(0)), "return")
    following = dict(pairwise(places.puzzles)).get(round_.up_to(0))
    return Button(_("Next"), partial(places.begin, following), "return") if following else None


def _standing(context: Context, saved: SavedGame[LRound]) -> str:
    round_ = saved.round
    if saved.source is Source.PRACTICE:
        return _("Practice sets no record.")
    if round_.goal and saved.assisted:
        return _("You have had help with it, so it earns no mark.") if round_.winner == BLACK else ""
    if saved.assisted:
        return _("Assisted, so it sets no record.")
    if round_.level == PERSON or round_.goal:
        return tally_with(context, round_.partner)
    return record_against(context.player, round_.level)


def _tell_ending(round_: LRound) -> tuple[str, str]:
    """A heading, and how it came about."""
    winner = round_.winner
    if winner is None:
        return _("A draw."), _("Nobody was blocked.")
    if round_.goal and winner != BLACK:
        there_is = ngettext("There is a win in {count} move.", "There is a win in {count} moves.", round_.goal)
        return _("Not solved."), lines(there_is, _("Review shows where it slipped."))
    if round_.call:
        how = _("{side} gave up.", side=SIDES[1 - winner]())
    else:
        how = _("The striped L is blocked.") if winner == BLACK else _("The black L is blocked.")
    if round_.goal:
        return _("Solved!"), how
    if round_.level == PERSON:
        return _("{side} wins!", side=SIDES[winner]()), how
    return _("You win!") if winner == BLACK else _("The Newton wins."), how
