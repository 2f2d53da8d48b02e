"""Gives each press to a control, to the top scene's board, or to the scene."""

from weakref import WeakKeyDictionary

from ..drawing.glass import SCREEN, Point
from ..pen.press import Press
from ..ui.lists import List
from ..ui.scene import Scene
from .controls import LiveControls
from .state import NewtonState, Reachable
from .system import System


class Pen:
    def __init__(self, newton: NewtonState, controls: LiveControls, system: System) -> None:
        self._newton, self._controls, self._system = newton, controls, system
        self._list: Reachable | None = None  # that the press came down in
        self._tools: WeakKeyDictionary[Scene, int] = WeakKeyDictionary()

    @property
    def tool(self) -> int:
        """Which of its board's tools is in hand, on the top scene."""
        return self._tools.get(self._newton.navigator.top, 0)

    @tool.setter
    def tool(self, tool: int) -> None:
        self._tools[self._newton.navigator.top] = tool

    def new_press(self, point: Point, held: bool = False) -> Press:
        return Press([point], self._newton.clock.seconds(), self._newton.board.area.square_at(point), held)

    def down(self, point: Point, held: bool = False) -> None:
        self.follow(self.new_press(point, held))

    def follow(self, press: Press) -> None:
        """Take up `press`, which may be under way already."""
        newton, pressed = self._newton, self._controls.at(press.start)
        self._list = self._controls.at(press.start, List)
        newton.drop_pen()
        newton.banner = ""
        if newton.is_asleep:
            return
        if pressed or SCREEN.collidepoint(press.start):
            newton.press, newton.pressed = press, pressed
        if taker := self._list or pressed:
            taker.control.pen_down(taker.rect, press.start)

    def time(self, press: Press) -> None:
        press.wait(self._newton.clock.seconds(), self._system.settings.hold_seconds)

    def has_taken(self, hold: Press) -> bool:
        """Whether it will do anything that a tap would not."""
        newton = self._newton
        if newton.pressed:
            return newton.pressed.control.is_read_when_held
        return bool(newton.board.area.tools() if hold.square else self._controls.words_at(hold.start))

    def move(self, point: Point) -> None:
        newton = self._newton
        if newton.press:
            self.time(newton.press)
            if not newton.pressed and newton.board.area.takes_ink(newton.press.start):
                newton.repaint()
            elif point != newton.press.point:
                newton.is_stale = True
            newton.press.move(point)
        if taker := newton.pressed and (self._list or newton.pressed):
            taker.control.pen_move(taker.rect, point)
        if newton.pressed and self._is_scrolling:
            newton.pressed = self._list  # which takes the press from its row

    @property
    def _is_scrolling(self) -> bool:
        return bool(self._list and isinstance(rows := self._list.control, List) and rows.scroll.has_dragged)

    def up(self, point: Point) -> None:
        self.move(point)
        newton = self._newton
        if not (press := newton.press):
            return
        pressed, area = newton.pressed, newton.board.area
        newton.press, newton.pressed, newton.unanswered = None, None, "pen"
        if pressed and pressed.control.is_read_when_held and press.held and not (press.strayed or self._is_scrolling):
            self._controls.magnify()
        elif pressed:
            # Rows touch, so a tap that slips a little is still for the one where it began.
            self._lift_from(pressed, press.start if self._list and not press.strayed else point)
        elif press.erases:
            self._controls.make(area.on_eraser(press), press)
        elif press.strayed or area.takes_ink(press.start):
            self._controls.make(area.on_stroke(press), press)
        elif press.square:
            on_tap = area.tools()[self.tool].on_tap if self.tool and area.tools() else area.on_tap
            self._controls.make((area.on_hold if press.held else on_tap)(press.start), press)
        elif not (press.held and self._controls.magnify(press.start)):
            newton.navigator.top.on_tap(press.start)
        newton.is_stale = True

    def end_stroke(self) -> None:
        """End a stroke where it has got to. Any other press is dropped."""
        newton = self._newton
        if newton.press and newton.press.strayed and not newton.pressed:
            self.up(newton.press.point)
        newton.drop_pen()

    def _lift_from(self, pressed: Reachable, point: Point) -> None:
        """The scene may have changed under the pen, so it is the control of the moment that acts."""
        for each in self._controls:
            if each.identity == pressed.identity and (action := each.control.pen_up(each.rect, point)):
                self._controls.act(action)
                return
