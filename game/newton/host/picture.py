"""Puts the canvas on a larger surface: scaled, recoloured, in its case, and only where it changed."""

import pygame
from pygame import Rect, Surface

from ..drawing.assets import Assets, Font
from ..drawing.canvas import Canvas
from ..drawing.glass import DARK, GLASS, INK, PALETTES, PAPER, STRIP, Colour, Point
from ..ui.services import Settings
from .viewport import CASE, GLASS_IN_CASE, SWITCH, TILE, Viewport, device_size, scaled

_BAND_BYTES = TILE * GLASS.width * 4
DESK = (16, 17, 18)
_SHELL, _LIT, _SHADED, _LETTERING = (52, 58, 57), (82, 90, 88), (29, 33, 33), (168, 176, 170)
_STYLUS, _STYLUS_TIP = (112, 120, 118), (196, 64, 52)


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
        shown = memoryview(self._shown)
        for top in range(0, GLASS.height, TILE):
            start = top // TILE * _BAND_BYTES
            if not (shown and pixels.startswith(shown[start : start + _BAND_BYTES], start)):  # which copies nothing
                band = self._canvas.surface.subsurface(Rect(0, top, GLASS.width, TILE))
                place = Rect(glass.x, glass.y + top * scale, glass.width, TILE * scale)
                if scale < 1:
                    band = _shrunk(band, place.size, *((PAPER, INK) if top >= STRIP.top else (INK, PAPER)))
                _blit_scaled(_recoloured(band, colours, top >= STRIP.top), target, place)
        self._shown = pixels


def _shrunk(band: Surface, size: Point, strokes: Colour, ground: Colour) -> Surface:
    """A band made smaller by blending, where strokes win a near tie. Dropping rows would drop whole strokes."""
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
    # Not by whole pixels: in a browser, pygame-gui leaves something in their unused byte.
    inked = pygame.mask.from_threshold(band, INK, (1, 1, 1))
    return inked.to_surface(Surface(band.size, depth=32), setcolor=ink, unsetcolor=paper)


def photograph(canvas: Canvas, settings: Settings, scale: float = 1) -> Surface:
    """The device as a window would show it."""
    picture = Surface(scaled(device_size(settings.case), scale), depth=32)
    Painter(canvas).paint(picture, Viewport(picture.get_size(), settings.case, fill=True), settings.colours)
    return picture


def draw_case(assets: Assets, is_asleep: bool) -> Surface:
    case = Surface(CASE.size, depth=32)
    case.fill(DESK)
    pygame.draw.rect(case, _LIT, CASE, border_radius=15)
    pygame.draw.rect(case, _SHADED, Rect(1, 2, CASE.width - 1, CASE.height - 2), border_radius=15)
    pygame.draw.rect(case, _SHELL, Rect(1, 1, CASE.width - 3, CASE.height - 3), border_radius=14)

    well = GLASS_IN_CASE.inflate(4, 4)
    pygame.draw.rect(case, _LIT, well.move(1, 1), border_radius=4)
    pygame.draw.rect(case, _SHADED, well, border_radius=4)

    for colour, drop in ((_SHADED, 1), (_LETTERING, 0)):
        name = assets.font(Font.TITLE).render("MessagePad", False, colour)
        case.blit(name, name.get_rect(center=(CASE.centerx, 10 + drop)))
    for hole in range(16):  # the speaker
        row, column = divmod(hole, 8)
        case.fill(_SHADED, Rect(20 + 4 * column + 2 * row, 7 + 4 * row, 2, 2))

    silo = Rect(CASE.right - 8, 44, 5, 150)  # the stylus, asleep in its groove
    pygame.draw.rect(case, _SHADED, silo, border_radius=2)
    pygame.draw.rect(case, _STYLUS, silo.inflate(-2, -6), border_radius=1)
    case.fill(_STYLUS_TIP, Rect(silo.x + 1, silo.bottom - 7, 3, 4))
    slot = SWITCH.inflate(-4, -10).move(1, 0)
    knob = Rect(slot.x + 1, slot.bottom - 19 if is_asleep else slot.y + 1, slot.width - 2, 18)
    pygame.draw.rect(case, _SHADED, slot, border_radius=2)
    pygame.draw.rect(case, _LETTERING, knob, border_radius=1)
    for ridge in range(4):
        case.fill(_LIT, Rect(knob.x, knob.y + 3 + 4 * ridge, knob.width, 1))
    return case
