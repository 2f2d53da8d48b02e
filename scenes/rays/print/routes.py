"""What Send offers for a puzzle of rays. Printing is imported when it is first wanted."""

from collections.abc import Callable

from game.newton.ui import Button, _
from game.rules.puzzle import Puzzle, Setup
from game.rules.short_code import grouped
from scenes.kit.app import Context
from scenes.kit.share.sending import Shareable


def share_puzzle(
    context: Context, puzzle: Puzzle, result: Callable[[], str] | None = None, can_be_spoiled: bool = False
) -> Shareable:
    """`can_be_spoiled` if a look at its answer would cost the player a record."""

    def print_it() -> None:
        from .orders import print_puzzle

        print_puzzle(context, puzzle, can_be_spoiled)

    prints = Button(_("Print Puzzle"), print_it), worksheet_route(context, puzzle.known)
    return Shareable(grouped(puzzle.code), result, prints=prints)


def worksheet_route(context: Context, setup: Setup) -> Button:
    def offer() -> None:
        from .orders import WorksheetSlip

        WorksheetSlip(context, setup).show()

    return Button(_("Print Worksheet..."), offer)
