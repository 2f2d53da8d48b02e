"""The loop: read the pen, draw if need be, do a slice of work, sleep."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

import pygame

from ..device.newton import Newton
from .events import Events
from .speaker import Speaker
from .window import Window

# Waiting on SDL's queue costs more than sleeping and looking, so we sleep: briefly while the player
# is active, and longer once they have stopped to think.
_ALERT_SLEEP, _ANIMATION_SLEEP, _IDLE_SLEEP = 0.002, 0.008, 0.04
_MINIMISED_SLEEP = 0.2
_ALERT_SECONDS = 0.7
_SETTLE_SECONDS = 0.05
_EXPOSURES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_INPUTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.FINGERDOWN,
    pygame.FINGERUP,
    pygame.KEYDOWN,
)


class Loop:
    def __init__(self, newton: Newton, window: Window, script: Iterator[float]) -> None:
        self._newton, self._window = newton, window
        self._events = Events(newton, window)
        self._speaker = Speaker()
        self._script: Iterator[float] | None = script
        self._script_resumes = self._last_input = newton.clock.seconds()
        self._has_sleeping_controls = True

    def run(self, on_error: Callable[[Exception], object]) -> None:
        while self._newton.is_on:
            try:
                time.sleep(self.turn())
            except Exception as error:
                on_error(error)

    def turn(self) -> float:
        """Returns how long to sleep."""
        newton, now = self._newton, self._newton.clock.seconds()
        for event in pygame.event.get():
            if event.type in _EXPOSURES:
                self._window.repaint()
                newton.redraw()
            elif event.type in _INPUTS:
                self._last_input = now
            self._events.handle(event)
        if self._script and now >= self._script_resumes and not newton.jobs:
            pause = next(self._script, None)
            self._script = None if pause is None else self._script
            self._script_resumes, self._last_input = now + (pause or 0), now

        newton.tick()
        if not newton.is_minimised and newton.draw():
            self._window.show(newton.settings)
            self._window.set_title(newton.title)
            self._window.take_text(newton.is_typing)
            self._has_sleeping_controls = True
        elif self._has_sleeping_controls and self._has_a_moment(now):
            self._has_sleeping_controls = False
            newton.wake_controls()
        while newton.sounds:
            self._speaker.play(newton.sounds.pop(), now)
        self._speaker.rest(now)

        if newton.jobs:
            newton.work()
            return 0
        if newton.is_pen_down or now - self._last_input < _ALERT_SECONDS:
            return _ALERT_SLEEP
        if newton.is_minimised:
            return _MINIMISED_SLEEP
        return _ANIMATION_SLEEP if newton.is_animating else _IDLE_SLEEP

    def _has_a_moment(self, now: float) -> bool:
        """Events carry no time, so a stall while the pen is down could turn a tap into a hold."""
        return not self._newton.is_pen_down and now - self._last_input > _SETTLE_SECONDS
