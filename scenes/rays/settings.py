"""The slip that sets a board's size."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.newton.drawing.canvas import Canvas
from game.newton.ui.bars import Command
from game.newton.ui.controls import Control
from game.newton.ui.lists import picker
from game.newton.ui.slips import Slip, centred
from game.rules.grid import MAX_SIDE, MIN_SIDE, most_balls
from game.rules.puzzle import Setup
from game.saves.prefs import Pref

from ..context import Context
from ..parts.switches import ROW, pref_switches

if TYPE_CHECKING:
    from .program import RayProgram

_SIDES = {side: str(side) for side in range(MIN_SIDE, MAX_SIDE + 1)}


def size_pickers(
    kit: Context, body: Rect, rows: int, cols: int, on_pick: Callable[[int, int], object]
) -> list[Control]:
    top, below = Rect(body.topleft, (body.width, ROW)), Rect(body.x, body.y + ROW, body.width, ROW)
    return [
        picker(kit.newton, top, "Rows", _SIDES, rows, lambda pick: on_pick(pick, cols)),
        picker(kit.newton, below, "Columns", _SIDES, cols, lambda pick: on_pick(rows, pick)),
    ]


class BoardSettings(Slip):
    """Its lists hold only what the rules allow, so a silly board can't be chosen."""

    def __init__(self, program: RayProgram, title: str, switches: Sequence[tuple[str, Pref[bool]]] = ()) -> None:
        super().__init__(program.kit.newton, centred(82 + ROW * (3 + len(switches))))
        self.title, self._program, self._switches = title, program, switches
        self._kit, self._style = program.kit, program.style

    def _change(self, rows: int, cols: int, balls: int) -> None:
        rules = self._style.rules
        self._kit.prefs.set(self._program.setup_pref, Setup(rules, rows, cols, min(balls, most_balls(rows, cols))))

    def fields(self) -> list[Control]:
        setup, body = self._program.setup, self.body
        counts = {count + 1: str(count + 1) for count in range(most_balls(setup.rows, setup.cols))}
        place, label = Rect(body.x, body.y + 2 * ROW, body.width, ROW), f"{self._style.ball.title()}s"
        return [
            *size_pickers(self._kit, body, setup.rows, setup.cols, partial(self._change, balls=setup.balls)),
            picker(
                self.newton,
                place,
                label,
                counts,
                setup.balls,
                lambda pick: self._change(setup.rows, setup.cols, pick),
            ),
            *pref_switches(self._kit, place.move(0, ROW), {pref: label for label, pref in self._switches}),
        ]

    def commands(self) -> list[Command]:
        usual: Setup = self._program.setup_pref.default
        reset = Command("Standard", partial(self._change, usual.rows, usual.cols, usual.balls))
        return [*[reset] * (self._program.setup != usual), Command("Done", self.close, "return")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        most = most_balls(self._program.setup.rows, self._program.setup.cols)
        note = f"This size can hide up to {most} {self._style.ball}s.\nThe board changes with the next game."
        canvas.paragraph(note, Rect(self.body.x + 3, self.body.bottom - 27, self.body.width - 3, 24))
