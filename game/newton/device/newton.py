"""The Newton itself: takes the pen, passes it to a scene, and draws when something has changed."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Rect

from ..drawing.assets import Assets, Font
from ..drawing.canvas import Canvas
from ..drawing.colours import INK, PAPER
from ..drawing.effects import Effect
from ..drawing.regions import GLASS, SCREEN, STRIP, Point
from ..host.clipboard import Clipboard
from ..host.clock import Clock
from ..pen.press import Press
from ..ui.controls import Backing, Button, Control, Entry
from ..ui.jobs import Jobs
from ..ui.scene import Icon, Scene
from ..ui.settings import Settings
from ..ui.sound import Sound
from ..ui.stack import Stack
from ..ui.strip import strip_icons
from ..ui.widgets import Widgets
from .keyboard import Keyboard

_BANNER = Rect(0, 0, SCREEN.width, 19)  # in place of the title
_BANNER_SECONDS = 3


class Newton:
    def __init__(self, assets: Assets, clock: Clock, clipboard: Clipboard) -> None:
        self.clock, self.clipboard = clock, clipboard
        self.settings = Settings()
        self.canvas = Canvas(assets)
        self.stack = Stack(self._on_stack_change)
        self.jobs = Jobs(clock)
        self.widgets = Widgets(self.canvas, clock)
        self.keyboard = Keyboard(self)
        self.press: Press | None = None
        self.sounds: list[Sound] = []  # the loop plays them once the frame is out
        self.title = ""  # for the window
        self.banner = ""
        self.is_on = True
        self.is_minimised = False

        # For whoever wires the device up.
        self.icon_fallback: Callable[[Icon], object] = lambda icon: None
        self.on_fullscreen_key: Callable[[], object] = lambda: None
        self.on_help_key: Callable[[], object] = lambda: None
        self.on_turn: Callable[[], object] = lambda: None

        self._strip = strip_icons(self._on_icon)
        self._effects: list[tuple[float, Effect]] = []
        self._banner_ends = 0.0
        self._is_stale = True
        self._pulse: object = None

    # What scenes ask for

    def redraw(self) -> None:
        self._is_stale = True

    def play(self, sound: Sound) -> None:
        if self.settings.sound and sound not in self.sounds:
            self.sounds.append(sound)

    def animate(self, effect: Effect) -> None:
        self._effects.append((self.clock.seconds(), effect))

    def show_banner(self, line: str) -> None:
        self.banner, self._banner_ends = line, self.clock.seconds() + _BANNER_SECONDS
        self.redraw()

    def shows(self, scene: Scene) -> bool:
        """Whether the player can see the board of `scene`."""
        return not self.is_minimised and self.stack.shows_board_of(scene)

    def power_off(self) -> None:
        self.is_on = False

    # Input, in the screen's pixels

    @property
    def is_pen_down(self) -> bool:
        return bool(self.press or self.widgets.in_use)

    @property
    def is_typing(self) -> bool:
        return any(isinstance(control, Entry) for control in self.stack.top.controls())

    def live_controls(self) -> list[Control]:
        return [*self.stack.top.controls(), *self._strip]

    def control_at(self, point: Point) -> Control | None:
        targets = (control for control in self.live_controls() if not isinstance(control, Backing))
        return next((control for control in targets if control.rect.collidepoint(point)), None)

    def wake_controls(self) -> None:
        self.widgets.sync(self.live_controls())

    def new_press(self, point: Point, held: bool = False) -> Press:
        return Press([point], self.clock.seconds(), self.stack.top.square_at(point), held)

    def pen_down(self, point: Point, held: bool = False) -> None:
        self.pen_take(self.new_press(point, held))

    def pen_take(self, press: Press) -> None:
        """Follow `press`, which may be under way already."""
        self.pen_cancel()
        self.banner = ""
        if control := self.control_at(press.start):
            self.wake_controls()
            self.widgets.pen_down(control, press.start)
        elif SCREEN.collidepoint(press.start):
            self.press = press

    def pen_move(self, point: Point) -> None:
        if self.press:
            self.press.wait(self.clock.seconds(), self.settings.hold_seconds)
            self.press.move(point)
        elif self.widgets.in_use:
            self.widgets.pen_move(point)
        self._is_stale |= self.is_pen_down

    def pen_up(self, point: Point) -> None:
        self.pen_move(point)
        press, self.press = self.press, None
        if self.widgets.in_use and (button := self.widgets.pen_up(point)):
            self.activate(button)
        elif press and press.strayed:
            self.stack.top.on_stroke(press)
        elif press and press.held:
            self.stack.top.on_hold(press.start)
        elif press:
            self.stack.top.on_tap(press.start)

    def pen_cancel(self) -> None:
        """Forget the press: its lift will never come, or no longer means anything."""
        self.press = None
        if self.widgets.in_use:
            self.widgets.pen_up((-1, -1))
        self.redraw()

    def key_down(self, key: str) -> None:
        self.banner = ""
        if self.is_typing:
            self.wake_controls()
        self.keyboard.key_down(key)
        self.redraw()

    def key_up(self, key: str) -> None:
        self.keyboard.key_up(key)

    def type_text(self, text: str) -> None:
        if self.is_typing:
            self.wake_controls()
            self.keyboard.type_text(text)
            self.redraw()

    def activate(self, button: Button) -> None:
        button.action()
        if not self.sounds:
            self.play(Sound.CLICK)

    def _on_icon(self, icon: Icon) -> None:
        if not self.stack.top.on_icon(icon):
            self.icon_fallback(icon)

    def _on_stack_change(self, gone: list[Scene]) -> None:
        self.pen_cancel()
        self.banner = ""
        for scene in gone:
            self.jobs.cancel(scene)
            scene.on_closed()

    # Time and drawing

    @property
    def is_animating(self) -> bool:
        return bool(self._effects)

    def tick(self) -> None:
        now = self.clock.seconds()
        if self.press:
            self.press.wait(now, self.settings.hold_seconds)
        if self._effects:
            self._effects = [(began, effect) for began, effect in self._effects if now < began + effect.seconds]
            self.redraw()
        if now > self._banner_ends:
            self.banner = ""
        for scene in self.stack:
            scene.tick()
        self.on_turn()
        pulse = (self.banner, self.press and self.press.held, now // 20, [scene.pulse() for scene in self.stack])
        if pulse != self._pulse:
            self._pulse = pulse
            self.redraw()

    def work(self) -> None:
        if self.jobs and self.jobs.advance():
            self.redraw()

    def draw(self) -> bool:
        """Bring the canvas up to date. False if it already was."""
        if not self._is_stale:
            return False
        self._is_stale = False
        canvas = self.canvas
        canvas.fill(SCREEN, PAPER)
        if self.is_typing:
            self.wake_controls()  # an entry line has no plain picture
        for scene in self.stack.visible():
            self._draw_scene(scene)
        canvas.fill(STRIP, INK)
        for icon in self._strip:
            self.widgets.draw(icon)
        self.keyboard.draw(canvas)
        canvas.surface.set_clip(SCREEN)
        if self.press and self.press.strayed and self.stack.top.leaves_ink(self.press):
            canvas.line(self.press.trail, width=2)
        for began, effect in self._effects:
            effect.draw(canvas, min(0.999, (self.clock.seconds() - began) / effect.seconds))
        canvas.surface.set_clip(GLASS)
        if self.banner:
            canvas.fill(_BANNER, INK)
            canvas.text(self.banner, _BANNER.inflate(-4, 0), Font.BOLD, "centre", PAPER)
        return True

    def _draw_scene(self, scene: Scene) -> None:
        controls = scene.controls()
        for control in controls:
            if isinstance(control, Backing):
                self.widgets.draw(control)
        scene.draw(self.canvas)
        for control in controls:
            if not isinstance(control, Backing):
                self.widgets.draw(control)
