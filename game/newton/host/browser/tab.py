"""The browser's loop. The page hands in one event at a time, and is told when to come back."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from math import inf

import pygame

from ...device.device import Device
from ...drawing.glass import GLASS
from ...ui.language import _
from ...ui.services import Offer, Sound, SystemLooks
from ..noises import RATE, samples_of
from ..picture import Painter
from ..viewport import Viewport
from .hands import Hands
from .page import Page, PageClipboard
from .reader import Reader

AT_ONCE, NEXT_FRAME, IDLE, HIDDEN = 0.0, 0.016, 0.1, 1.0  # seconds until the next tick
_WORK_SECONDS = 0.008  # half a frame: the desktop's short slices would be lost among the browser's own tasks
_AWAKE_SECONDS = 300  # after the last touch
_QUIET_SECONDS = 1.5
_TOUCHES = ("down", "keydown", "press")
_BY_HAND = ("down", "move", "up", "keydown", "keyup")
_BY_ELEMENT = ("press", "focus", "typed", "paste")
_BARE_GLASS = Viewport(GLASS.size, case=False)  # the page enlarges it


@cache
def _recording_of(sound: Sound) -> bytes:
    return samples_of(sound).tobytes()


class Tab:
    def __init__(
        self, device: Device, page: Page, clipboard: PageClipboard, on_error: Callable[[Exception], object]
    ) -> None:
        self._device, self._newton, self._system = device, device.newton, device.system
        self._page, self._clipboard, self._on_error = page, clipboard, on_error
        self._painter, self._picture = Painter(device.newton.canvas), pygame.Surface(GLASS.size, depth=32)
        self._shown, self._dressed = b"", ("", False, False)
        self._is_fullscreen = self._keeps_awake = False
        self._depth, self._touched_at, self._busy_at = -1, -inf, -inf
        self._hold: object = None
        self.chores: list[Callable[[], object]] = []  # each holds up the page for a moment, so waits for a quiet one
        self._on_fullscreen(False)  # a page can't start so, whatever was saved
        self._hands = hands = Hands(device, page)
        self._reader = Reader(device, page)
        self.handlers: dict[str, Callable[..., object]] = {
            "tick": lambda: None,
            "down": hands.down,
            "move": hands.move,
            "up": hands.up,
            "cancel": hands.cancel,
            "hover": hands.hover,
            "glass moved": hands.on_glass_moved,
            "wheel": hands.wheel,
            "keydown": hands.key_down,
            "keyup": hands.key_up,
            "blur": hands.let_go,
            "back": self._on_back,
            "press": self._reader.press,
            "focus": self._reader.focus,
            "read": self._reader.read,
            "typed": self._reader.retype,
            "not shared": lambda: self._newton.show_banner(_("The browser would not share it.")),
            "paste": self._on_paste,
            "copied": lambda is_copied: clipboard.on_copied(is_copied),
            "pasted": lambda text: clipboard.on_pasted(text),
            "file": self._on_file,
            "link": self._on_link,
            "room": self._on_room,
            "looks": self._on_looks,
            "fullscreen": self._on_fullscreen,
            "hidden": self._on_hidden,
        }

    def handle(self, event: str, *details: object) -> float:
        """Take an event, and give the device a turn. Returns how long the page may wait before a tick."""
        device, newton = self._device, self._newton
        try:
            self.handlers[event](*details)
            self._follow_power_and_fullscreen()
            # Only a tick works, so that the browser may first show the answer to the pen.
            device.turn(self, _WORK_SECONDS if event == "tick" else 0)
            # The page's own line must be right before the next letter lands in it.
            is_urgent = event in _BY_ELEMENT or (event == "keydown" and device.controls.take_text)
            self._reader.follow(event in _BY_HAND and not is_urgent, is_urgent)
            self._follow_depth()
            self._follow_hold()
            self._do_a_chore(is_tick=event == "tick")
            self._follow_thinking(is_touched=event in _TOUCHES)
        except Exception as error:
            self._on_error(error)
        if newton.jobs or (newton.is_stale and not device.is_minimised):
            return AT_ONCE
        if device.is_minimised:
            return HIDDEN
        return NEXT_FRAME if event != "tick" or newton.press or newton.effects else IDLE

    def show(self) -> None:
        settings = self._system.settings
        self._reader.on_change()
        self._painter.paint(self._picture, _BARE_GLASS, settings.colours)
        if (pixels := pygame.image.tobytes(self._picture, "RGBA")) != self._shown:
            self._shown = pixels
            self._page.draw(pixels)
        if (dress := (settings.title, settings.case, self._newton.is_asleep)) != self._dressed:
            self._dressed = dress
            self._page.dress(*dress)

    def play(self, sound: Sound) -> None:
        self._page.play(_recording_of(sound), RATE)

    def _follow_power_and_fullscreen(self) -> None:
        newton = self._newton
        if not newton.is_on:  # a page can't close itself
            newton.is_on = True
            newton.slide_switch()
            newton.show_banner(_("Asleep. Tap to wake it."))
        if self._system.settings.fullscreen != self._is_fullscreen:
            self._is_fullscreen = not self._is_fullscreen
            self._page.fill_screen(self._is_fullscreen)

    def _do_a_chore(self, is_tick: bool) -> None:
        newton, now = self._newton, self._newton.clock.seconds()
        if not is_tick or newton.jobs or newton.press or newton.effects:
            self._busy_at = now
        elif self.chores and now - self._busy_at > _QUIET_SECONDS:
            self.chores.pop(0)()

    def _follow_depth(self) -> None:
        depth = sum(not scene.is_first for scene in self._newton.navigator)
        if depth != self._depth:
            self._depth = depth
            self._page.keep_history(depth)

    def _follow_hold(self) -> None:
        """A finger hides the square, so the device's motor says that a hold has taken."""
        if (press := self._newton.press) and press.held and press is not self._hold:
            self._hold = press
            if self._system.settings.sound and self._device.pen.has_taken(press):
                self._page.vibrate()

    def _on_back(self) -> None:
        """It does what the close box does, which may be to open something else."""
        self._wake()
        self._hands.let_go()
        self._strike("escape")
        self._depth = -1

    def _follow_thinking(self, is_touched: bool) -> None:
        now = self._newton.clock.seconds()
        self._touched_at = now if is_touched else self._touched_at
        is_timed = any(scene.is_clock_running for scene in self._newton.navigator)
        if (is_wanted := is_timed and now - self._touched_at < _AWAKE_SECONDS) != self._keeps_awake:
            self._keeps_awake = is_wanted
            self._page.keep_awake(is_wanted)

    def _on_fullscreen(self, is_on: bool, was_refused: bool = False) -> None:
        self._is_fullscreen, self._newton.is_stale = is_on, True
        if self._system.settings.fullscreen != is_on:
            self._system.toggle_fullscreen()
        if was_refused:
            self._newton.show_banner(_("For that, add it to the home screen."))

    def _on_room(self, has_room_for_case: bool) -> None:
        self._newton.has_room_for_case, self._newton.is_stale = has_room_for_case, True

    def _on_looks(self, is_dark: bool, is_still: bool) -> None:
        self._newton.system_looks, self._newton.is_stale = SystemLooks(is_dark, is_still), True

    def _on_hidden(self, is_hidden: bool) -> None:
        self._device.is_minimised = is_hidden
        self._hands.let_go()

    def _on_paste(self, text: str) -> None:
        self._clipboard.in_hand = text
        try:
            self._strike("ctrl+v")
        finally:
            self._clipboard.in_hand = None

    def _strike(self, key: str) -> None:
        self._device.keyboard.down(key)
        self._device.keyboard.up(key)

    def _on_file(self, name: str, size: int, data: memoryview | None) -> None:
        def open_it() -> BytesIO:
            if data is None:
                raise OSError(_("The browser can't read that file"))
            return BytesIO(data)

        self._wake()
        self._system.on_file(Offer(name, size, open_it))

    def _on_link(self, fragment: str) -> None:
        self._wake()
        self._system.on_link(fragment)

    def _wake(self) -> None:
        if self._newton.is_asleep:
            self._newton.slide_switch()
