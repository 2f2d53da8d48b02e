"""The Extras drawer."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.newton.drawing import effects
from game.newton.drawing.regions import SCREEN
from game.newton.ui.controls import Action, Control, LabelledIcon
from game.newton.ui.slips import Slip

from ..kit import Kit
from .prefs import PrefsSlip

_ICON = Rect(0, 0, 56, 48)
_COLUMNS = 4


class Extras(Slip):
    title = "Extras"

    def __init__(self, kit: Kit) -> None:
        size = "Window" if kit.newton.settings.fullscreen else "Full Screen"
        self._items: list[tuple[str, str, Action]] = [
            *((app.title, app.icon, partial(kit.open, app.id)) for app in kit.apps),
            ("Help", "apps/help", kit.show_help),
            ("Prefs", "apps/prefs", lambda: kit.newton.stack.push(PrefsSlip(kit))),
            (size, "apps/fullscreen", kit.toggle_fullscreen),
            ("Power Off", "apps/power", kit.newton.power_off),
        ]
        height = 49 + _ICON.height * -(-len(self._items) // _COLUMNS)
        super().__init__(kit.newton, Rect(0, SCREEN.bottom - height, SCREEN.width, height))
        kit.newton.animate(effects.slide_up(self.rect, kit.newton.canvas.surface.copy()))

    def fields(self) -> list[Control]:
        icons: list[Control] = []
        for place, (label, sprite, action) in enumerate(self._items):
            row, column = divmod(place, _COLUMNS)
            rect = _ICON.move(8 + column * _ICON.width, self.rect.y + 24 + row * _ICON.height)
            icons.append(LabelledIcon(rect, label, self.closing(action), sprite))
        return icons
