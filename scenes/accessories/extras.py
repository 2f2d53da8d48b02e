"""The Extras drawer."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import Rect

from game.newton.drawing import SCREEN, effects
from game.newton.ui import Action, Column, Grid, Icon, Nodes, Slip, Space, Sprite, Text, Tile, _, label_of
from scenes.kit.app import App, Context

from .prefs import PrefsSlip

_ICON = Rect(0, 0, 56, 48)
_COLUMNS = 4


class Extras(Slip):
    stands_alone, chief_keys = True, ()

    def __init__(self, context: Context, apps: Sequence[App], is_fullscreen: bool, toggle_fullscreen: Action) -> None:
        newton, places = context.newton, context.places
        self._items: list[tuple[str, str, Action]] = [
            *((app.title(), app.icon, partial(places.open_app, app.id)) for app in apps if app.icon),
            (_("Help"), "apps/help", places.show_help),
            (_("Prefs"), "apps/prefs", partial(newton.navigator.visit, PrefsSlip, partial(PrefsSlip, context))),
            (_("Window") if is_fullscreen else _("Full Screen"), "apps/fullscreen", toggle_fullscreen),
            (_("Power Off"), "apps/power", newton.power_off),
        ]
        height = 49 + _ICON.height * ceil(len(self._items) / _COLUMNS)
        super().__init__(newton, Rect(0, SCREEN.bottom - height, SCREEN.width, height), label_of(Icon.EXTRAS))
        self._entrance: effects.Effect | None = effects.slide_up(self.rect, newton.canvas.surface.copy())

    def tick(self, is_in_view: bool) -> None:
        if self._entrance and self.newton.navigator.top is self:
            self.newton.animate(self._entrance)
        self._entrance = None

    def fields(self) -> Nodes:
        icons = [
            Tile(
                label,
                self.closing(action),
                face=Column([Space(1), Sprite(sprite, height=32), Text(label, align="centre")]),
            )
            for label, sprite, action in self._items
        ]
        return [Grid(icons, _COLUMNS, _ICON.size, at=self.rect.move(8, 24))]
