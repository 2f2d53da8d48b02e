"""Gives each press to a control, to the top scene's area, or to the scene."""

from ..drawing.regions import SCREEN, Point
from ..pen.press import Press
from ..ui.controls import Control
from .controls import LiveControls
from .state import NewtonState
from .system import System


class Pen:
    def __init__(self, newton: NewtonState, controls: LiveControls, system: System) -> None:
        self._newton, self._controls, self._system = newton, controls, system

    def new_press(self, point: Point, held: bool = False) -> Press:
        square = self._newton.navigator.top.area.square_at(point)
        return Press([point], self._newton.clock.seconds(), square, held)

    def down(self, point: Point, held: bool = False) -> None:
        self.follow(self.new_press(point, held))

    def follow(self, press: Press) -> None:
        """Take up `press`, which may be under way already."""
        newton, control = self._newton, self._controls.at(press.start)
        newton.drop_pen()
        newton.banner = ""
        if newton.is_asleep:
            return
        if control or SCREEN.collidepoint(press.start):
            newton.press, newton.pressed_control = press, control
        if control:
            control.pen_down(press.start)

    def time(self, press: Press) -> None:
        press.wait(self._newton.clock.seconds(), self._system.settings.hold_seconds)

    def move(self, point: Point) -> None:
        newton = self._newton
        if newton.press:
            self.time(newton.press)
            newton.press.move(point)
            newton.is_stale = True
        if newton.pressed_control:
            newton.pressed_control.pen_move(point)

    def up(self, point: Point) -> None:
        self.move(point)
        newton, scene = self._newton, self._newton.navigator.top
        press, control = newton.press, newton.pressed_control
        newton.press = newton.pressed_control = None
        if control and control.is_read_when_held and press and press.held and not press.strayed:
            self._controls.magnify()
        elif control:
            self._lift_from(control, point)
        elif not press:
            return
        elif press.strayed or scene.area.takes_ink(press.start):
            scene.area.on_stroke(press)
        elif not press.square:
            if not (press.held and self._controls.magnify(press.start)):
                scene.on_tap(press.start)
        elif press.held:
            scene.area.on_hold(press.start)
        else:
            scene.area.on_tap(press.start)

    def end_stroke(self) -> None:
        """End a stroke where it has got to. Any other press is dropped."""
        newton = self._newton
        if newton.press and newton.press.strayed and not newton.pressed_control:
            self.up(newton.press.point)
        newton.drop_pen()

    def _lift_from(self, pressed: Control, point: Point) -> None:
        """The scene may have changed under the pen, so it is the control of the moment that acts."""
        for control in self._controls:
            if control.identity == pressed.identity and (action := control.pen_up(point)):
                self._controls.act(action)
                return
