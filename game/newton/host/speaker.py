"""The desktop's speaker."""

from __future__ import annotations

from contextlib import suppress
from math import inf

import pygame

from ..ui.services import Sound
from .noises import RATE, samples_of

_CLOSE_AFTER_SECONDS = 20  # an open mixer keeps a thread busy
_RETRY_SECONDS = 5  # opening a missing device can stall the pen


class Speaker:
    """Opens the mixer at the first sound. Where that fails it tries again later: devices come and go."""

    def __init__(self) -> None:
        self._made: dict[Sound, pygame.mixer.Sound] = {}
        self._silent_until = -inf
        self._last_played = 0.0

    def play(self, sound: Sound, now: float) -> None:
        if now < self._silent_until:
            return
        try:
            if not self._made:
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
            if sound not in self._made:
                self._made[sound] = pygame.mixer.Sound(buffer=samples_of(sound))
            self._made[sound].play()
            self._last_played = now
        except (pygame.error, NotImplementedError):
            self._silent_until = now + _RETRY_SECONDS
            self._close()

    def rest(self, now: float) -> None:
        if self._made and now - self._last_played > _CLOSE_AFTER_SECONDS:
            self._close()

    def _close(self) -> None:
        self._made.clear()
        with suppress(NotImplementedError):  # pygame may have no mixer at all
            pygame.mixer.quit()
