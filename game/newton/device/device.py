"""The whole device, as a host drives it."""

from typing import Protocol

from ..drawing.glass import DARK
from ..ui.jobs import SLICE_SECONDS
from ..ui.nodes import Role
from ..ui.services import Sound
from .controls import LiveControls
from .cursor import Cursor
from .display import draw_frame
from .keyboard import Keyboard
from .pen import Pen
from .pointers import Pointers
from .state import NewtonState
from .system import System


class Output(Protocol):
    """The host's screen and speaker."""

    def show(self) -> None:
        """Put the canvas, which has changed, on the screen."""

    def play(self, sound: Sound) -> None: ...


class Device:
    """A host feeds its events to `pointers` and `keyboard`, and then calls `turn`."""

    def __init__(self, newton: NewtonState, system: System) -> None:
        self.newton, self.system = newton, system
        self.controls = LiveControls(newton, system)
        self.pen = Pen(newton, self.controls, system)
        self.cursor = Cursor(newton, self.controls)
        self.pointers = Pointers(newton, self.controls, self.pen)
        self.keyboard = Keyboard(newton, self.controls, self.pen, self.pointers, self.cursor, system)
        self.is_minimised = self._shows_a_spinner = False
        self._pulse: object = None

    def turn(self, output: Output, work_seconds: float) -> None:
        """One turn of the loop. The frame comes first, so that the pen waits for no save, sound or work."""
        newton = self.newton
        self.tick()
        if not self.is_minimised and self.draw():
            output.show()
            in_view = (each for scene in newton.navigator.visible() for each in newton.layout(scene).walk())
            self._shows_a_spinner = any(each.node.role is Role.BUSY for each in in_view)
        self.system.save()
        sounds, newton.sounds = newton.sounds, []
        for sound in sounds if sounds and self.system.settings.sound and not newton.is_asleep else ():
            output.play(sound)
        if work_seconds:
            self.work(work_seconds)

    def finish_work(self) -> None:
        """Do all the work that waits, for a script or a test, whose clock stands still meanwhile."""
        self.tick()
        while self.newton.jobs:
            self.work()
            self.tick()

    def tick(self) -> None:
        newton = self.newton
        newton.is_still = self.system.settings.still
        newton.expire_effects_and_banner()
        newton.is_watched = not (self.is_minimised or newton.is_asleep)
        if newton.press:
            self.pen.time(newton.press)
        elif self.system.between_presses():
            newton.is_stale = True
        for scene in newton.navigator:
            if scene in newton.navigator:  # a tick may close others
                scene.tick(newton.is_watched and newton.navigator.shows_board_of(scene))
        pulses = [scene.pulse() for scene in newton.navigator]
        seconds = newton.clock.seconds()
        newton.canvas.spinner_phase = int(seconds * 6) % 4 if self._shows_a_spinner and not newton.is_still else 0
        pulse = (newton.banner, newton.press and newton.press.held, seconds // 20, newton.canvas.spinner_phase, pulses)
        if pulse != self._pulse:
            newton.is_stale, self._pulse = True, pulse

    def work(self, seconds: float = SLICE_SECONDS) -> None:
        if self.newton.jobs and self.newton.jobs.advance(seconds):
            self.newton.is_stale = True

    def draw(self) -> bool:
        """Bring the canvas up to date. False if it already was."""
        if not self.newton.is_stale:
            return False
        self.newton.is_stale = False
        settings, canvas = self.system.settings, self.newton.canvas
        canvas.is_bold, canvas.is_dark, canvas.is_numbered = settings.bold, settings.colours == DARK, settings.numbers
        draw_frame(self.newton, self.controls.strip(), self.cursor.rect if self.newton.uses_keys else None)
        return True
