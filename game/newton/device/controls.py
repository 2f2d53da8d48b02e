"""What can be reached just now: the top scene's controls and board, and the strip's icons."""

from collections.abc import Iterator

from pygame import Rect

from ..drawing.glass import GLASS, Point
from ..pen.press import Press
from ..ui.boards import Square
from ..ui.language import english_of, spoken
from ..ui.lists import List
from ..ui.nodes import Action, Control, Placed, lay_out
from ..ui.scene import Icon
from ..ui.services import Sound
from ..ui.strip import strip
from .reading import words_to_read
from .state import NewtonState, Reachable, controls_in
from .system import System


class LiveControls:
    def __init__(self, newton: NewtonState, system: System) -> None:
        self._newton, self._system = newton, system
        self._strip: dict[object, Placed] = {}  # in the language that is spoken

    def __iter__(self) -> Iterator[Reachable]:
        """In reading order."""
        return iter([*controls_in(self._newton.layout()), *controls_in(self.strip())])

    def strip(self) -> Placed:
        if spoken() not in self._strip:
            self._strip = {spoken(): lay_out(self._newton.canvas, strip(self.on_icon), GLASS)}
        return self._strip[spoken()]

    @property
    def take_text(self) -> bool:
        return any(each.control.takes_text for each in controls_in(self._newton.layout()))

    def at(self, point: Point, kind: type[Control] = Control) -> Reachable | None:
        """The innermost, where a button is in a list."""
        under = [each for each in self if each.rect.collidepoint(point) and isinstance(each.control, kind)]
        return under[-1] if under else None

    def scroll(self, steps: int, by_page: bool = False) -> bool:
        has_moved = any(each.move(rect, steps, by_page) for each, rect in self if isinstance(each, List))
        self._newton.is_stale = True
        return has_moved

    def by_label(self) -> list[tuple[str, Placed]]:
        """Every control and square with its English label, in view or not."""
        everything = [*self._newton.description().walk(), *self.strip().walk()]
        pressable = (each for each in everything if isinstance(each.node, Control | Square))
        return [(english_of(each.node.label), each) for each in pressable if each.node.label]

    def bring_into_view(self, target: Placed) -> Rect:
        """Scroll to something from `by_label`, if a list hides it, and say where it is then."""
        for placed in self._newton.description().walk():
            node, rect, _rows = placed
            if isinstance(node, List) and any(each is target for each in placed.walk()):
                rows = rect.move_to(height=node.bar(rect).height)
                steps = (target.rect.y - target.rect.clamp(rows).y) // node.pitch
                self.scroll(steps)
                return target.rect.move(0, -steps * node.pitch)
        return target.rect

    def act(self, action: Action) -> None:
        """Do an action, with a click unless it makes a sound of its own."""
        action()
        self._newton.is_stale = True
        if not self._newton.sounds:
            self._newton.play(Sound.CLICK)

    def make(self, move: object, press: Press | None = None) -> bool:
        """Hand the scene a move that its board has asked for. False if there is none."""
        board = self._newton.board
        if move is not None and board.on_move(move) and press:
            board.area.acknowledge(move, press)
        return move is not None

    def words_at(self, point: Point | None) -> list[str]:
        return words_to_read(self._newton.canvas, self._newton.description(), point)

    def magnify(self, point: Point | None = None) -> bool:
        """Show the top scene's words in large type. False if `point` is on none."""
        if texts := self.words_at(point):
            self._system.magnify(texts)
        return bool(texts)

    def on_icon(self, icon: Icon) -> None:
        if icon in (Icon.UP, Icon.DOWN) and self.scroll(1 if icon is Icon.DOWN else -1, by_page=True):
            return
        is_at_a_lists_end = icon in (Icon.UP, Icon.DOWN) and any(_can_scroll(*each) for each in self)
        if not (self._newton.navigator.top.on_icon(icon) or is_at_a_lists_end):
            self._system.on_icon(icon)


def _can_scroll(control: Control, rect: Rect) -> bool:
    return isinstance(control, List) and bool(control.bar(rect))
