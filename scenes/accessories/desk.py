"""The bare desk, which shows behind Extras when no app is open."""

from __future__ import annotations

from pygame import Rect

from game import __version__
from game.newton.drawing.assets import Font
from game.newton.drawing.canvas import Canvas
from game.newton.drawing.colours import PAPER, Grey
from game.newton.drawing.regions import SCREEN
from game.newton.ui.scene import Icon

from ..kit import Kit, KitScene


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
        for line, text in enumerate(("Games of pure thought.", "Pick one from the drawer.", "Your place is kept.")):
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
