"""The Extras drawer, and the bare desk that shows behind it when no app is open."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game import __version__
from game.newton import effects
from game.newton.canvas import Canvas
from game.newton.controls import Action, Control, LabelledIcon
from game.newton.look import PAPER, SCREEN, Font, Grey
from game.newton.scene import Icon
from game.newton.slips import Slip

from ..kit import Kit, KitScene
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


class Desk(KitScene):
    """Ruled paper, as on a Newton with nothing open. It lasts only while something lies over it."""

    def draw(self, canvas: Canvas) -> None:
        now = self.newton.clock.now()
        canvas.fill(Rect(0, 12, SCREEN.width, 2))
        label = f"  {now:%a} {now.day} {now:%b %Y}  "
        tab = Rect(12, 6, canvas.width_of(label, Font.BOLD), 14)
        canvas.fill(tab, radius=4)
        canvas.text(label, tab, Font.BOLD, colour=PAPER)
        for y in range(50, SCREEN.bottom, 28):
            canvas.grey(Rect(4, y, SCREEN.width - 8, 1), Grey.MIDDLE)
        for line, text in enumerate(
            ("Three games of pure thought.", "Pick one from the drawer.", "Your place is kept.")
        ):
            canvas.text(text, Rect(14, 60 + 28 * line, 220, 20), Font.HAND)
        canvas.text(f"newton-blackbox {__version__}", Rect(4, 174, 230, 12), align="right")

    def tick(self) -> None:
        stack = self.newton.stack
        if stack.top is self and next(iter(stack)) is self:
            self.kit.open(self.kit.app.id)
        elif stack.top is self:
            self.close()


def show_desk(kit: Kit) -> None:
    kit.newton.stack.push(Desk(kit))
    kit.newton.icon_fallback(Icon.EXTRAS)
