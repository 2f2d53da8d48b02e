"""Choosing a board: its size, and the slip that sets the next game's."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.newton.drawing import Canvas
from game.newton.ui import Command, Control, Newton, Slip, _, centred, picker
from game.rules.grid import MAX_SIDE, MIN_SIDE, most_balls
from game.rules.puzzle import Setup, setup_of
from game.rules.rays import BLACK_BOX
from game.saves.prefs import Pref
from scenes.kit.app import Context
from scenes.kit.switches import ROW, pref_switches

from .game import RayGame

_SIDES = {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}


def size_pickers(
    newton: Newton, body: Rect, rows: int, cols: int, on_pick: Callable[[int, int], object]
) -> list[Control]:
    top = Rect(body.topleft, (body.width, ROW))
    return [
        picker(newton, top, _("Rows"), _SIDES, rows, lambda rows: on_pick(rows, cols)),
        picker(newton, top.move(0, ROW), _("Columns"), _SIDES, cols, lambda cols: on_pick(rows, cols)),
    ]


class BoardSettings(Slip):
    """The slip. Its lists hold only what the rules allow, so a silly board can't be chosen."""

    def __init__(self, context: Context, game: RayGame, title: str, switches: Mapping[Pref[bool], str]) -> None:
        self._has_ranges = game.style.rules == BLACK_BOX
        super().__init__(context.newton, centred(82 + ROW * (3 + self._has_ranges + len(switches))), title)
        self._context, self._pref, self._words, self._switches = context, game.setup_pref, game.style.words, switches

    @property
    def _setup(self) -> Setup:
        return self._context.prefs[self._pref]

    def _change(self, rows: int, cols: int, fewest: int, most: int) -> None:
        top = min(most, most_balls(rows, cols))
        self._context.prefs.set(self._pref, setup_of(self._setup.rules, rows, cols, range(min(fewest, top), top + 1)))

    def fields(self) -> list[Control]:
        setup, body = self._setup, self.body
        fewest, most, change = setup.counts.start, setup.ball_count, partial(self._change, setup.rows, setup.cols)
        counts = {count: str(count) for count in range(1, most_balls(setup.rows, setup.cols) + 1)}
        place = Rect(body.x, body.y + 2 * ROW, body.width, ROW)

        def set_balls(count: int) -> None:
            change(count, max(count, most) if setup.is_ranged else count)

        fields = [
            *size_pickers(self.newton, body, setup.rows, setup.cols, partial(self._change, fewest=fewest, most=most)),
            picker(self.newton, place, self._words.balls_label(), counts, fewest, set_balls),
        ]
        if self._has_ranges:
            tops = {fewest: _("no: tell me the number")} | {top: text for top, text in counts.items() if top > fewest}
            place = place.move(0, ROW)
            fields.append(picker(self.newton, place, _("Or up to"), tops, most, partial(change, fewest)))
        return [*fields, *pref_switches(self._context, place.move(0, ROW), self._switches)]

    def commands(self) -> list[Command]:
        done = Command(_("Done"), self.close, "return")
        if self._setup == self._pref.default:
            return [done]
        return [Command(_("Standard"), partial(self._context.prefs.set, self._pref, self._pref.default)), done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        most = self._words.hides_up_to(most=most_balls(self._setup.rows, self._setup.cols))
        note = "\n".join([most, _("The board changes with the next game.")])
        canvas.paragraph(note, Rect(self.body.x + 3, self.body.bottom - 27, self.body.width - 3, 24))
