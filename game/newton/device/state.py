"""What stands behind the scenes' `Newton`. It only keeps what they ask for: the routers and the display act on it."""

from collections.abc import Callable, Hashable
from datetime import date
from math import inf
from typing import NamedTuple

from pygame import Rect

from ..drawing.assets import Assets
from ..drawing.canvas import Canvas
from ..drawing.effects import Effect
from ..pen.press import Press
from ..ui.boards import Board
from ..ui.jobs import Jobs
from ..ui.language import _
from ..ui.navigator import Navigator
from ..ui.nodes import Control, Placed, lay_out
from ..ui.scene import Scene
from ..ui.services import Services, Sound, SystemLooks

_BANNER_SECONDS = 3
_DEAF_SECONDS = 0.3


_NO_BOARD = Board(lambda canvas: None, list)


class Reachable(NamedTuple):
    control: Control
    rect: Rect

    @property
    def identity(self) -> Hashable:
        """Tells that a control in this frame is one from an earlier frame, and has not moved."""
        return self.control.identity, *self.rect


def controls_in(placed: Placed) -> list[Reachable]:
    return [Reachable(node, rect) for node, rect, _children in placed.walk() if isinstance(node, Control)]


class NewtonState:
    def __init__(self, assets: Assets, services: Services) -> None:
        self.clock, self.clipboard, self.tray = services.clock, services.clipboard, services.tray
        self.address, self.share_sheet = services.address, services.share_sheet
        self.raise_keyboard = services.raise_keyboard
        self.canvas, self.jobs = Canvas(assets), Jobs(self.clock)
        self.navigator: Navigator[Scene] = Navigator(self._on_navigation)
        self.uses_keys = self.is_still = False
        self.is_on, self.is_watched, self.is_asleep = True, True, False
        self.has_room_for_case, self.system_looks = True, SystemLooks()
        self._layouts: dict[tuple[Scene, bool], Placed] = {}  # since the last change
        self._is_stale = True
        self.press: Press | None = None
        self.pressed: Reachable | None = None  # that the press came down on
        self.sounds: list[Sound] = []  # for the loop to play once the frame is out
        self.effects: list[tuple[float, Effect]] = []  # with when each began
        self.banner = ""
        self.unanswered = ""  # the latest key, or "pen", until a host has spoken of it
        self._banner_ends = 0.0
        self._deaf_until = -inf

    @property
    def is_stale(self) -> bool:
        """Whether the canvas needs drawing again. Say so after any change: the scenes are then asked afresh."""
        return self._is_stale

    @is_stale.setter
    def is_stale(self, is_stale: bool) -> None:
        self._is_stale = is_stale
        if is_stale:
            self._layouts.clear()

    def repaint(self) -> None:
        """For ink and effects, which are drawn over the scenes and change none."""
        self._is_stale = True

    def layout(self, scene: Scene | None = None, for_a_reader: bool = False) -> Placed:
        """A scene's view with everything in its place: the top one's, unless another is named."""
        key = scene or self.navigator.top, for_a_reader
        if key not in self._layouts:
            self._layouts[key] = lay_out(self.canvas, key[0].view(), key[0].rect, for_a_reader)
        return self._layouts[key]

    def description(self) -> Placed:
        return self.layout(for_a_reader=True)

    @property
    def board(self) -> Board:
        return next((each.node for each in self.layout().walk() if isinstance(each.node, Board)), _NO_BOARD)

    def press_on(self, scene: Scene) -> Press | None:
        is_on_it = self.press and self.navigator.top is scene and not (self.pressed or self.press.erases)
        return self.press if is_on_it else None

    def paste_into(self, scene: Scene, on_text: Callable[[str], object]) -> None:
        """Ask the clipboard for its text. An answer that comes after the scene has closed is dropped."""

        def take(text: str | None) -> None:
            if text is None and self.address and self.navigator.top is scene:
                from ..ui.by_hand import PasteByHand

                PasteByHand(self, on_text).show()
            elif text is None:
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
    def today(self) -> date:
        return self.clock.now().date()

    @property
    def is_deaf(self) -> bool:
        return self.clock.seconds() < self._deaf_until

    def drop_pen(self) -> None:
        """Forget the press: its lift will never come, or no longer means anything."""
        if self.pressed:
            self.pressed.control.pen_up(self.pressed.rect, (-1, -1))
        self.press = self.pressed = None
        self.is_stale = True

    def expire_effects_and_banner(self) -> None:
        now = self.clock.seconds()
        if self.effects:
            self.repaint()
        self.effects = [(began, effect) for began, effect in self.effects if now < began + effect.seconds]
        if now > self._banner_ends:
            self.banner = ""

    def _on_navigation(self, gone: list[Scene]) -> None:
        self.drop_pen()
        self.banner, self.effects = "", []  # they belong to the screen that was there
        for scene in gone:
            self.jobs.cancel(scene)
            scene.on_closed()
