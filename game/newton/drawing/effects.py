"""Short animations, drawn over a finished frame. None of them holds up the pen."""

import random
from collections.abc import Callable
from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from .canvas import Canvas
from .glass import INK, PAPER, SCREEN, Point


class Effect(NamedTuple):
    seconds: float
    draw: Callable[[Canvas, float], None]  # given the progress, from 0 to 1


def clouds(centre: Point) -> Effect:
    """Something scrubbed out goes up in three small clouds."""

    def draw(canvas: Canvas, progress: float) -> None:
        reach = 4 + 7 * progress
        for third in range(3):
            angle = tau * (third / 3 - 0.25)
            place = (centre[0] + round(reach * cos(angle)), centre[1] + round(reach * sin(angle)))
            canvas.sprite(f"parts/cloud-{int(progress * 3) + 1}", place)

    return Effect(0.3, draw)


def burst(centre: Point, radius: int) -> Effect:
    """Short rays fly out from something that has come right."""

    def draw(canvas: Canvas, progress: float) -> None:
        near, far = radius * (1 + progress**2), radius * (1.3 + 0.8 * progress)
        for eighth in range(8):
            dx, dy = cos(tau * eighth / 8), sin(tau * eighth / 8)
            canvas.line(
                [(centre[0] + round(reach * dx), centre[1] + round(reach * dy)) for reach in (near, far)], width=2
            )

    return Effect(0.45, draw)


def slide_up(rect: Rect, behind: Surface) -> Effect:
    """What now fills `rect` rises from below, over the frame that was there."""

    def draw(canvas: Canvas, progress: float) -> None:
        rising = canvas.surface.subsurface(rect).copy()
        drop = round(rect.height * (1 - progress) ** 2)
        canvas.surface.blit(behind, rect, rect)
        canvas.surface.blit(rising, rect.move(0, drop), Rect(0, 0, rect.width, rect.height - drop))

    return Effect(0.14, draw)


def crumple(rect: Rect, frame: Surface) -> Effect:
    """What filled `rect` in `frame` is screwed into a ball and dropped in the bin."""
    sheet = frame.subsurface(rect).copy()
    bin_at = (SCREEN.right - 26, SCREEN.bottom - 42)

    def draw(canvas: Canvas, progress: float) -> None:
        squeezed, thrown = min(1.0, progress / 0.6), max(0.0, (progress - 0.6) / 0.4)
        size = round(rect.width + (20 - rect.width) * squeezed)
        x = rect.centerx + (bin_at[0] - rect.centerx) * thrown
        y = rect.centery + (bin_at[1] - rect.centery) * thrown**2
        wad = _wad(sheet, size, squeezed)
        canvas.surface.blit(wad, wad.get_rect(center=(round(x), round(y))))
        canvas.sprite("parts/bin", bin_at)

    return Effect(0.45, draw)


def _wad(sheet: Surface, size: int, squeezed: float) -> Surface:
    creases = random.Random(round(squeezed * 5))
    middle = size / 2
    outline = []
    for corner in range(16):
        dx, dy = cos(tau * corner / 16), sin(tau * corner / 16)
        to_edge = 1 / max(abs(dx), abs(dy))
        reach = (middle - 1) * (to_edge + (1 - to_edge) * squeezed) * creases.uniform(0.78, 1)
        outline.append((middle + reach * dx, middle + reach * dy))
    wad = pygame.transform.scale(sheet, (size, size))
    if squeezed > 0.8:
        wad.fill(PAPER)
    for point in outline[::2]:
        pygame.draw.line(wad, INK, point, (size * creases.uniform(0.3, 0.7), size * creases.uniform(0.3, 0.7)))
    stencil = Surface((size, size), depth=32)
    pygame.draw.polygon(stencil, "white", outline)
    wad.blit(stencil, special_flags=pygame.BLEND_RGB_MULT)
    wad.set_colorkey("black")
    pygame.draw.polygon(wad, INK, outline, 2 if size > 40 else 1)
    return wad
