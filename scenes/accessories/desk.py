"""The bare desk, which shows behind Extras when no app is open."""

from pygame import Rect

from game import __version__
from game.newton.drawing import PAPER, SCREEN, Canvas, Font, Grey
from game.newton.ui import Action, Newton, Scene, _

from ..words.dates import whole_date


class Desk(Scene):
    """Ruled paper, as on a Newton with nothing open. It lasts only while something lies over it."""

    def __init__(self, newton: Newton, on_bare: Action | None = None) -> None:
        super().__init__(newton)
        self._on_bare = on_bare or self.close

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(Rect(0, 12, SCREEN.width, 2))
        label = f"  {whole_date(self.newton.clock.now())}  "
        tab = Rect(12, 6, canvas.width_of(label, Font.BOLD), 14)
        canvas.fill(tab, radius=4)
        canvas.text(label, tab, Font.BOLD, colour=PAPER)
        for y in range(50, SCREEN.bottom, 28):
            canvas.grey(Rect(4, y, SCREEN.width - 8, 1), Grey.MIDDLE)
        welcome = _("Games of pure thought.\nPick one from the drawer.\nYour place is kept.")
        for line, text in enumerate(welcome.split("\n")):
            canvas.text(text, Rect(14, 60 + 28 * line, 220, 20), Font.HAND)
        canvas.text(f"newton-blackbox {__version__}", Rect(4, 174, 230, 12), align="right")

    def tick(self, is_in_view: bool) -> None:
        if self.newton.navigator.top is self:
            self._on_bare()
