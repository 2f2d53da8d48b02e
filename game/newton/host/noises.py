"""The Newton's few small noises, made from arithmetic."""

from __future__ import annotations

import random
from array import array
from math import exp, sin, tau

from ..ui.services import Sound

RATE = 22050
_LOUDEST = 5000  # of 32767


def samples_of(sound: Sound) -> array[int]:
    match sound:
        case Sound.CLICK:
            wave = _note(1900, 0.018)
        case Sound.POOF:
            wave = _rustle(0.2, brightness=0.12)
        case Sound.CRUMPLE:
            wave = [level for burst in (0.05, 0.03, 0.07, 0.04, 0.06) for level in _rustle(burst, 0.7)]
            wave += _note(150, 0.09)
        case Sound.FLIP:
            wave = _rustle(0.04, brightness=0.4)[::-1] + _rustle(0.04, brightness=0.6)
        case Sound.HIT:
            wave = _note(196, 0.14)
        case Sound.REFLECT:
            wave = _note(523, 0.05) + _note(392, 0.09)
        case Sound.EXIT:
            wave = _note(659, 0.05) + _note(988, 0.1)
        case Sound.WIN:
            wave = _note(523, 0.08) + _note(659, 0.08) + _note(784, 0.08) + _note(1047, 0.16)
    peak = max(map(abs, wave))
    return array("h", (round(level / peak * _LOUDEST) for level in wave))


def _envelope(seconds: float) -> list[float]:
    """A quick rise and a slow fall, so that neither end clicks."""
    count = round(seconds * RATE)
    return [min(1, n / 30) * exp(-3 * n / count) * (1 - n / count) for n in range(count)]


def _note(hertz: float, seconds: float) -> list[float]:
    step = tau * hertz / RATE
    return [level * (sin(n * step) + 0.25 * sin(3 * n * step)) for n, level in enumerate(_envelope(seconds))]


def _rustle(seconds: float, brightness: float) -> list[float]:
    noise, smoothed, wave = random.Random(seconds), 0.0, []
    for level in _envelope(seconds):
        smoothed += brightness * (noise.uniform(-1, 1) - smoothed)
        wave.append(level * smoothed)
    return wave
