"""Makes up hands: each call writes one of our shapes as some careless person might."""

from __future__ import annotations

import cmath
import random
from itertools import pairwise
from math import ceil, sin, tau

from shapes import SHAPES, Stroke, strokes_of

Line = list[complex]


def write(character: str, rng: random.Random) -> list[Stroke]:
    """In whole pixels, 14 to 44 of them high."""
    lines = [
        _densely([complex(*point) for point in stroke]) for stroke in strokes_of(rng.choice(SHAPES[character]), rng)
    ]
    lines = [_astray(line, rng) if len(lines) > 1 else line for line in lines]
    lines = [_with_loose_ends(line, rng) for line in _in_another_order(lines, rng)]
    return _in_pixels(_warped([_hurried(line, rng) for line in _joined(lines, rng)], rng), rng)


def scribble(rng: random.Random) -> list[Stroke]:
    """Ink that is no character: a tangle, a zigzag, a coil or a dash."""
    turns, kind = rng.randint(7, 16), rng.random()
    if kind < 0.45:
        line = [complex(rng.uniform(0, 100), rng.uniform(0, 100)) for _ in range(turns)]
    elif kind < 0.75:
        way = cmath.rect(1, rng.uniform(0, tau))
        line = [
            way * complex(100 * (n % 2) + rng.gauss(0, 10), 100 * n / turns + rng.gauss(0, 5)) for n in range(turns)
        ]
    elif kind < 0.92:
        line = [cmath.rect(rng.uniform(20, 50), 0.8 * n) + n for n in range(3 * turns)]
    else:
        line = [0j, complex(100, rng.gauss(0, 10))]
    return _in_pixels(_warped([_hurried(_densely(line), rng)], rng), rng)


def _noise(rng: random.Random, spread: float) -> complex:
    return complex(rng.gauss(0, spread), rng.gauss(0, spread))


def _densely(line: Line) -> Line:
    legs = ((a, b, max(1, ceil(abs(b - a) / 6))) for a, b in pairwise(line))
    return [*(a + (b - a) * n / steps for a, b, steps in legs for n in range(steps)), line[-1]]


def _astray(line: Line, rng: random.Random) -> Line:
    """No stroke quite meets the others."""
    middle, twist, shift = sum(line) / len(line), 1 + _noise(rng, 0.12), _noise(rng, 5.5)
    return [middle + shift + (point - middle) * twist for point in line]


def _in_another_order(lines: list[Line], rng: random.Random) -> list[Line]:
    """Some lift the pen midway, go over a stroke twice, or write it backward."""
    if rng.random() < 0.08 and len(line := lines[0]) > 12:
        cut = rng.randint(4, len(line) - 5)
        lines = [line[:cut], line[cut:], *lines[1:]]
    if rng.random() < 0.15:
        lines = rng.sample(lines, len(lines))
    if rng.random() < 0.08:
        lines = [lines[0][: rng.randint(4, 14)][::-1] + lines[0], *lines[1:]]
    return [line[::-1] if rng.random() < 0.06 else line for line in lines]


def _with_loose_ends(line: Line, rng: random.Random) -> Line:
    """An end may stop short, run on, or hook as the pen lands or lifts."""
    for _end in range(2):
        chance = rng.random()
        if chance < 0.2 and len(line) > 10:
            line = line[: -rng.randint(1, 3)]
        elif chance < 0.35 and len(line) > 2:
            line = [*line, line[-1] + (line[-1] - line[-3]) * rng.uniform(0.3, 1.5)]
        if rng.random() < 0.22:
            line = [*line, line[-1] + _noise(rng, 8)]
        line = line[::-1]
    return _densely(line)


def _joined(lines: list[Line], rng: random.Random) -> list[Line]:
    """The pen may drag from one stroke toward the next, or all the way."""
    joined = lines[:1]
    for line in lines[1:]:
        chance, end = rng.random(), joined[-1][-1]
        if chance < 0.1:
            joined[-1] = _densely(joined[-1] + line)
            continue
        if chance < 0.25:
            joined[-1] = _densely([*joined[-1], end + (line[0] - end) * rng.uniform(0.1, 0.4)])
        joined.append(line)
    return joined


def _hurried(line: Line, rng: random.Random) -> Line:
    """Corners get rounded."""
    for _ in range(rng.choice([0, 0, 0, 1, 2, 4, 7])):
        line = [line[0], *((a + 2 * b + c) / 4 for a, b, c in zip(line, line[1:], line[2:], strict=False)), line[-1]]
    return line


def _warped(lines: list[Line], rng: random.Random) -> list[Line]:
    waves = [(_noise(rng, 0.035), rng.uniform(0, tau), _noise(rng, 4.6)) for _ in range(4)]
    width, slant, turn = rng.lognormvariate(0.05, 0.25), rng.gauss(-0.08, 0.2), cmath.rect(1, rng.gauss(-0.04, 0.14))

    def warp(point: complex) -> complex:
        point += sum(push * sin((point * wave).real + phase) for wave, phase, push in waves)
        return complex(point.real * width + slant * point.imag, point.imag) * turn

    return [[warp(point) for point in line] for line in lines]


def _in_pixels(lines: list[Line], rng: random.Random) -> list[Stroke]:
    """A quick pen reports fewer points."""
    scale, every = rng.uniform(0.14, 0.44), rng.choice([1, 1, 1, 2, 3])
    return [
        [(round(point.real * scale), round(point.imag * scale)) for point in [*line[::every], line[-1]]]
        for line in lines
    ]
