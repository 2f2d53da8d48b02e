"""What stands behind the scenes' `Newton`. It only keeps what they ask for: the routers and the display act on it."""

from collections.abc import Callable
from math import inf

from ..drawing.assets import Assets
from ..drawing.canvas import Canvas
from ..drawing.effects import Effect
from ..pen.press import Press
from ..ui.controls import Control
from ..ui.jobs import Jobs
from ..ui.language import _
from ..ui.navigator import Navigator
from ..ui.scene import Scene
from ..ui.services import Services, Sound

_BANNER_SECONDS = 3
_DEAF_SECONDS = 0.3


class NewtonState:
    def __init__(self, assets: Assets, services: Services) -> None:
        self.clock, self.clipboard, self.tray = services.clock, services.clipboard, services.tray
        self.address = services.address
        self.canvas, self.jobs = Canvas(assets), Jobs(self.clock)
        self.navigator: Navigator[Scene] = Navigator(self._on_navigation)
        self.uses_keys = self.is_still = False
        self.is_on, self.is_asleep = True, False
        self.has_room_for_case = True
        self.is_stale = True  # the canvas needs drawing again
        self.press: Press | None = None
        self.pressed_control: Control | None = None  # that the press came down on
        self.sounds: list[Sound] = []  # for the loop to play once the frame is out
        self.effects: list[tuple[float, Effect]] = []  # with when each began
        self.banner = ""
        self._banner_ends = 0.0
        self._deaf_until = -inf

    def press_on(self, scene: Scene) -> Press | None:
        return self.press if self.navigator.top is scene and not self.pressed_control else None

    def paste_into(self, scene: Scene, on_text: Callable[[str], object]) -> None:
        """Ask the clipboard for its text. An answer that comes after the scene has closed is dropped."""

        def take(text: str | None) -> None:
            if text is None:
                self.show_banner(_("Pasting is not allowed here."))
            elif scene in self.navigator:
                on_text(text)
            self.is_stale = True

        self.clipboard.paste(take)

    def play(self, sound: Sound) -> None:
        if sound not in self.sounds:
            self.sounds.append(sound)

    def animate(self, effect: Effect) -> None:
        if not self.is_still:
            self.effects.append((self.clock.seconds(), effect))

    def show_banner(self, line: str) -> None:
        self.banner, self._banner_ends = line, self.clock.seconds() + _BANNER_SECONDS

    def power_off(self) -> None:
        self.is_on = False

    def slide_switch(self) -> None:
        """Put the Newton to sleep, or wake it."""
        self.is_asleep, self.uses_keys, self.banner = not self.is_asleep, False, ""
        self.drop_pen()

    def be_deaf_for_a_moment(self) -> None:
        """To a press or a key that was meant for a screen which has gone."""
        self._deaf_until = self.clock.seconds() + _DEAF_SECONDS

    @property
    def is_deaf(self) -> bool:
        return self.clock.seconds() < self._deaf_until

    def drop_pen(self) -> None:
        """Forget the press: its lift will never come, or no longer means anything."""
        if self.pressed_control:
            self.pressed_control.pen_up((-1, -1))
        self.press = self.pressed_control = None
        self.is_stale = True

    def expire_effects_and_banner(self) -> None:
        now = self.clock.seconds()
        self.is_stale |= bool(self.effects)
        self.effects = [(began, effect) for began, effect in self.effects if now < began + effect.seconds]
        if now > self._banner_ends:
            self.banner = ""

    def _on_navigation(self, gone: list[Scene]) -> None:
        self.drop_pen()
        self.banner, self.effects = "", []  # they belong to the screen that was there
        for scene in gone:
            self.jobs.cancel(scene)
            scene.on_closed()
