"""The Prefs slip."""

from __future__ import annotations

from pygame import Rect

from game.newton.ui.bars import Command
from game.newton.ui.controls import Control
from game.newton.ui.slips import Slip, centred, picker
from game.saves.prefs import COLOURS, HOLD_MS, SHOW_CASE, SHOW_CLOCK, SOUND
from game.saves.ray_prefs import FAIR_DEALS, TICK_MARKERS

from ..kit import Kit
from ..parts.switches import ROW, pref_switches

_HOLD_MS = (150, 200, 250, 350, 500, 750, 1000)
_COLOURS = {"classic": "Classic", "contrast": "High contrast", "backlit": "Backlit"}
_SWITCHES = (
    ("Sound", SOUND),
    ("Show the case", SHOW_CASE),
    ("Show the game's clock", SHOW_CLOCK),
    ("Fair deals: no puzzle needs a guess", FAIR_DEALS),
    ("Tick the markers that my layout explains", TICK_MARKERS),
)


class PrefsSlip(Slip):
    title = "Prefs"

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit.newton, centred(54 + ROW * (2 + len(_SWITCHES))))
        self._kit = kit

    def commands(self) -> list[Command]:
        return [Command("Done", self.close, "return")]

    def fields(self) -> list[Control]:
        prefs, change, row = (
            self._kit.player.prefs,
            self._kit.change_prefs,
            Rect(self.body.topleft, (self.body.width, ROW)),
        )
        holds, colours = sorted({*_HOLD_MS, prefs[HOLD_MS]}), list(_COLOURS)
        seconds, names = [f"{ms / 1000:g} s" for ms in holds], list(_COLOURS.values())
        return [
            picker(
                self.newton,
                row,
                "Hold time",
                seconds,
                holds.index(prefs[HOLD_MS]),
                lambda pick: change(HOLD_MS, holds[pick]),
            ),
            picker(
                self.newton,
                row.move(0, ROW),
                "Screen",
                names,
                colours.index(prefs[COLOURS]),
                lambda pick: change(COLOURS, colours[pick]),
            ),
            *pref_switches(self._kit, row.move(0, 2 * ROW), _SWITCHES),
        ]
