"""The desktop's loop: read the events, give the device a turn, and sleep."""

import time
from collections.abc import Callable, Iterator

import pygame

from ..device.device import Device
from ..ui.jobs import SLICE_SECONDS
from ..ui.services import Sound
from .events import Events
from .speaker import Speaker
from .window import Window

# Waiting on SDL's queue costs more than sleeping and looking, so we sleep: briefly while the player
# is active, and longer once they have stopped to think.
_ALERT_SLEEP, _ANIMATION_SLEEP, _IDLE_SLEEP = 0.002, 0.008, 0.04
_PRESSED_SLEEP, _MINIMISED_SLEEP = 0.001, 0.2
_ALERT_SECONDS = 0.7
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_INPUTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.FINGERDOWN,
    pygame.FINGERUP,
    pygame.MOUSEWHEEL,
    pygame.KEYDOWN,
)


class Loop:
    def __init__(self, device: Device, window: Window, speaker: Speaker, script: Iterator[float]) -> None:
        self._device, self._window, self._speaker = device, window, speaker
        self._events = Events(device, window)
        self._script: Iterator[float] | None = script
        self._script_resumes = self._last_input = device.newton.clock.seconds()

    def run(self, on_error: Callable[[Exception], object]) -> None:
        while self._device.newton.is_on:
            try:
                time.sleep(self.turn())
            except Exception as error:
                on_error(error)

    def show(self) -> None:
        self._window.show(self._device.system.settings, self._device.newton.is_asleep)
        self._window.take_text(self._device.controls.take_text)

    def play(self, sound: Sound) -> None:
        self._speaker.play(sound, self._device.newton.clock.seconds())

    def turn(self) -> float:
        """Feed the device its events, and give it a turn. Returns how long to sleep."""
        device, newton = self._device, self._device.newton
        now = newton.clock.seconds()
        for event in pygame.event.get():
            if event.type in _EXPOSURES:
                self._window.repaint()
                newton.is_stale = True
            elif event.type in _INPUTS:
                self._last_input = now
            self._events.handle(event)
        if self._script and now >= self._script_resumes and not newton.jobs:
            pause = next(self._script, None)
            self._script = None if pause is None else self._script
            self._script_resumes, self._last_input = now + (pause or 0), now

        device.turn(self, SLICE_SECONDS)
        self._speaker.rest(now)
        if newton.jobs or (newton.is_stale and not device.is_minimised):
            return 0
        if newton.press:
            return _PRESSED_SLEEP
        if now - self._last_input < _ALERT_SECONDS:
            return _ALERT_SLEEP
        if device.is_minimised:
            return _MINIMISED_SLEEP
        return _ANIMATION_SLEEP if newton.effects else _IDLE_SLEEP
