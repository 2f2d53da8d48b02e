"""Choosing a board: its size, and the slip that sets the next game's."""

from collections.abc import Callable
from functools import partial

from game.newton.ui import FIELD_HEIGHT, Button, Column, Newton, Nodes, Paragraph, Slip, _, centred, lines, picker
from game.rules.grid import MAX_SIDE, MIN_SIDE, most_balls
from game.rules.puzzle import Setup, setup_of
from game.rules.rays import BLACK_BOX
from scenes.kit.app import Context
from scenes.kit.switches import numbers, pref_switch

from ..game import RayGame


def size_pickers(newton: Newton, rows: int, cols: int, on_pick: Callable[[int, int], object]) -> Nodes:
    sides = numbers(range(MIN_SIDE, MAX_SIDE + 1))
    return [
        picker(newton, _("Rows"), sides, rows, lambda rows: on_pick(rows, cols)),
        picker(newton, _("Columns"), sides, cols, lambda cols: on_pick(rows, cols)),
    ]


class BoardSettings(Slip):
    """The slip. Its lists hold only what the rules allow, so a silly board can't be chosen."""

    def __init__(self, context: Context, game: RayGame) -> None:
        self._has_ranges = game.style.rules == BLACK_BOX
        super().__init__(
            context.newton, centred(82 + FIELD_HEIGHT * (3 + self._has_ranges + len(game.switches))), _("Custom Board")
        )
        self._context, self._pref, self._words, self._switches = (
            context,
            game.setup_pref,
            game.style.words,
            game.switches,
        )

    @property
    def _setup(self) -> Setup:
        return self._context.prefs[self._pref]

    def _change(self, rows: int, cols: int, fewest: int, most: int) -> None:
        top = min(most, most_balls(rows, cols))
        self._context.prefs.set(self._pref, setup_of(self._setup.rules, rows, cols, range(min(fewest, top), top + 1)))

    def fields(self) -> Nodes:
        setup, newton = self._setup, self.newton
        fewest, most, change = setup.counts.start, setup.ball_count, partial(self._change, setup.rows, setup.cols)
        counts = numbers(range(1, most_balls(setup.rows, setup.cols) + 1))
        tops = {fewest: _("no: tell me the number")} | {top: text for top, text in counts.items() if top > fewest}
        limits = lines(self._words.hides_up_to(most=len(counts)), _("The board changes with the next game."))

        def set_balls(count: int) -> None:
            change(count, max(count, most) if setup.is_ranged else count)

        return [
            *size_pickers(newton, setup.rows, setup.cols, partial(self._change, fewest=fewest, most=most)),
            picker(newton, self._words.balls_label(), counts, fewest, set_balls),
            picker(newton, _("Or up to"), tops, most, partial(change, fewest)) if self._has_ranges else None,
            *(pref_switch(self._context, label(), pref) for pref, label in self._switches),
            Column([Paragraph(limits)], pad=(3, 3)),
        ]

    def buttons(self) -> Nodes:
        standard = Button(_("Standard"), partial(self._context.prefs.set, self._pref, self._pref.default))
        return [None if self._setup == self._pref.default else standard]
