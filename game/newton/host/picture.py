"""Puts the canvas on a larger surface: scaled, recoloured, in its case, and only where it changed."""

import pygame
from pygame import Rect, Surface

from ..drawing.canvas import Canvas
from ..drawing.colours import DARK, INK, PALETTES, PAPER, Colour
from ..drawing.regions import GLASS, STRIP, Point
from ..ui.settings import Settings
from .case import DESK, draw_case
from .viewport import TILE, Viewport, device_size, scaled

_BAND_BYTES = TILE * GLASS.width * 4


class Painter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shown = b""
        self._shown_as: tuple[Viewport, str, bool] | None = None

    def forget(self) -> None:
        """The target has lost its pixels."""
        self._shown_as = None

    def paint(self, target: Surface, viewport: Viewport, colours: str, is_asleep: bool = False) -> None:
        if self._shown_as != (viewport, colours, is_asleep):
            self._shown_as, self._shown = (viewport, colours, is_asleep), b""
            target.fill(DESK)
            if viewport.case:
                target.blit(
                    pygame.transform.scale(draw_case(self._canvas.assets, is_asleep), viewport.device.size),
                    viewport.device,
                )
        pixels, glass, scale = self._canvas.surface.get_buffer().raw, viewport.glass, viewport.scale
        for top in range(0, GLASS.height, TILE):
            start = top // TILE * _BAND_BYTES
            if pixels[start : start + _BAND_BYTES] != self._shown[start : start + _BAND_BYTES]:
                band = self._canvas.surface.subsurface(Rect(0, top, GLASS.width, TILE))
                place = Rect(glass.x, glass.y + top * scale, glass.width, TILE * scale)
                if scale < 1:
                    band = _shrunk(band, place.size, *((PAPER, INK) if top >= STRIP.top else (INK, PAPER)))
                _blit_scaled(_recoloured(band, colours, top >= STRIP.top), target, place)
        self._shown = pixels


def _shrunk(band: Surface, size: Point, strokes: Colour, ground: Colour) -> Surface:
    """Dropping rows would drop whole strokes, so blend them, and let the strokes win a near tie."""
    reach = round(0.6 * (PAPER[0] - INK[0]))
    inked = pygame.mask.from_threshold(pygame.transform.smoothscale(band, size), strokes, (reach, 255, 255))
    return inked.to_surface(Surface(size, depth=32), setcolor=strokes, unsetcolor=ground)


def _blit_scaled(band: Surface, target: Surface, place: Rect) -> None:
    if place.size == band.get_size():
        target.blit(band, place)
        return
    # Widening each row once and copying it down is several times faster than scaling both ways.
    wide = pygame.transform.scale(band, (place.width, TILE))
    source_rows = ((2 * y + 1) * TILE // (2 * place.height) for y in range(place.height))
    rows = [(wide, (place.x, place.y + y), (0, row, place.width, 1)) for y, row in enumerate(source_rows)]
    target.blits(rows, doreturn=False)


def _recoloured(band: Surface, colours: str, is_strip: bool) -> Surface:
    ink, paper = PALETTES[colours]
    if is_strip and colours == DARK:  # it is light on dark already
        ink, paper = paper, ink
    if (ink, paper) == (INK, PAPER):
        return band
    band = band.copy()
    with pygame.PixelArray(band) as pixels:
        pixels.replace(INK, ink)
        pixels.replace(PAPER, paper)
    return band


def photograph(canvas: Canvas, settings: Settings, scale: float = 1) -> Surface:
    """The device as a window would show it."""
    picture = Surface(scaled(device_size(settings.case), scale), depth=32)
    Painter(canvas).paint(picture, Viewport(picture.get_size(), settings.case, fill=True), settings.colours)
    return picture
