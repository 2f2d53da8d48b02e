"""Drawing in two colours."""

from collections.abc import Callable, Sequence
from typing import Literal

import pygame
from pygame import Rect, Surface

from . import lettering
from .assets import Assets, Font
from .glass import GLASS, INK, PAPER, Colour, Grey, Point

Align = Literal["left", "centre", "right"]

_BOTH = tuple(ink + paper for ink, paper in zip(INK, PAPER, strict=True))
_CLEAR = (255, 0, 255)
_KEPT_PICTURES = 240
_SLIP_BORDER = 5


class Canvas:
    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self.surface = Surface(GLASS.size, depth=32)
        self.surface.fill(PAPER)
        self._scratch = Surface(GLASS.size, depth=32)
        self.overflows: set[str] = set()  # text that didn't fit its box; the tests demand none
        self.is_bold = self.is_dark = self.is_numbered = False  # as the settings have it
        self.covers: Sequence[Rect] = ()  # what will be drawn over this; lettering that one would slice is left out
        self.spinner_phase = 0
        self._pictures: dict[object, Surface] = {}

    def paint_once(self, key: object, area: Rect, paint: Callable[[], object]) -> None:
        """Draw what `paint` does in `area`. That is kept as a picture, so it is painted only once for each key."""
        if self.surface is self._scratch:  # as a part of another such picture
            paint()
            return
        key = key, self.is_bold, self.is_dark, self.is_numbered
        picture = self._pictures.pop(key, None)
        if picture is None:
            screen, covers, self.surface, self.covers = self.surface, self.covers, self._scratch, ()
            try:
                self.surface.fill(_CLEAR, area)
                paint()
                picture = self.surface.subsurface(area.clip(GLASS)).copy()
            finally:
                self.surface, self.covers = screen, covers
            picture.set_colorkey(_CLEAR, pygame.RLEACCEL)
        self.surface.blit(self._keep(key, picture), area.clip(GLASS))

    def _keep(self, key: object, picture: Surface) -> Surface:
        self._pictures[key] = picture
        if len(self._pictures) > _KEPT_PICTURES:
            del self._pictures[next(iter(self._pictures))]
        return picture

    def fill(self, rect: Rect, colour: Colour = INK, radius: int = 0) -> None:
        pygame.draw.rect(self.surface, colour, rect, border_radius=radius)

    def frame(self, rect: Rect, width: int = 1, radius: int = 0, colour: Colour = INK) -> None:
        pygame.draw.rect(self.surface, colour, rect, width, border_radius=radius)

    def plate(self, rect: Rect, is_black: bool = False, width: int = 1, radius: int = 0) -> None:
        """A frame that hides what is under it."""
        self.fill(rect, INK if is_black else PAPER, radius)
        self.frame(rect, width, radius)

    def line(self, points: Sequence[Point], width: int = 1, colour: Colour = INK) -> None:
        if len(points) > 1:
            pygame.draw.lines(self.surface, colour, False, points, width)

    def ink(self, trail: Sequence[Point]) -> None:
        """Draw the pen's trail, which may be a dot."""
        self.fill(Rect(trail[0], (2, 2)))
        self.line(trail, width=2)

    def ring(self, centre: Point, radius: int, width: int = 1, colour: Colour = INK) -> None:
        """A circle around the pixel `centre`; a width of 0 fills it."""
        box = Rect(centre[0] - radius, centre[1] - radius, 2 * radius + 1, 2 * radius + 1)
        pygame.draw.ellipse(self.surface, colour, box, width)

    def grey(self, rect: Rect, grey: Grey) -> None:
        """Lay a pattern's ink over `rect`. Patterns are fixed to the screen, so neighbours join up."""
        pattern = self._pictures.pop(grey, None)
        self.surface.blit(self._keep(grey, pattern or _pattern(grey)), rect, rect)

    def grid_line(self, rect: Rect) -> None:
        if self.is_bold:
            self.fill(rect)
        else:
            self.grey(rect, Grey.MIDDLE)

    def invert(self, rect: Rect) -> None:
        rect = rect.clip(self.surface.get_rect())
        negative = Surface(rect.size, depth=32)
        negative.fill(_BOTH)
        negative.blit(self.surface, (0, 0), rect, pygame.BLEND_RGB_SUB)
        self.surface.blit(negative, rect)

    def sprite(self, name: str, centre: Point, inverted: bool = False) -> None:
        sprite = self.assets.sprite(name, inverted)
        self.surface.blit(sprite, sprite.get_rect(center=centre))

    def slip(self, rect: Rect) -> None:
        """Draw a slip's grey border, with blank paper inside."""
        self.fill(rect, PAPER, radius=5)
        self.grey(rect.inflate(-2, -2), Grey.MIDDLE)
        self.frame(rect, radius=5)
        inside = rect.inflate(2 - 2 * _SLIP_BORDER, 2 - 2 * _SLIP_BORDER)
        self.plate(inside)

    def width_of(self, text: str, font: Font = Font.PLAIN) -> int:
        return lettering.width_of(self.assets, text, font)

    def cut_to_fit(self, text: str, width: int, font: Font = Font.PLAIN) -> str:
        """A player's own words, shortened to `width`. Ours are written to fit."""
        tries = (text, *(text[:length] + "\u2026" for length in reversed(range(len(text)))))
        return next((each for each in tries if self.width_of(each, font) <= width), "")

    def height_of(self, text: str, width: int, font: Font = Font.PLAIN) -> int:
        """The height of `text`, once it is wrapped."""
        return len(self.wrap(text, width, font)) * self.line_height(font)

    def line_height(self, font: Font) -> int:
        return self.assets.font(font).get_height()

    def place_of(self, text: str, box: Rect, font: Font, align: Align) -> Rect:
        """The room that one line takes, in the middle of `box`'s height."""
        place = Rect(0, 0, self.width_of(text, font), self.line_height(font)).move_to(center=box.center)
        return place.move_to(x={"left": box.x, "centre": place.x, "right": box.right - place.width}[align])

    def text(self, text: str, box: Rect, font: Font = Font.PLAIN, align: Align = "left", colour: Colour = INK) -> Rect:
        """Draw one line. Returns the room that it took."""
        image, place = lettering.render(self.assets, text, font, colour), self.place_of(text, box, font, align)
        if place.width > box.width or place.height > box.height or not GLASS.contains(box):
            self.overflows.add(text)
        if place.inflate(0, -2).collidelist(self.covers) < 0:
            self.surface.blit(image, image.get_rect(bottomleft=place.bottomleft))  # an É stands above its line
        return place

    def wrap(self, text: str, width: int, font: Font = Font.PLAIN, first_widths: Sequence[int] = ()) -> list[str]:
        lines: list[str] = []
        for part in text.split("\n"):
            lines.append("")
            for word in filter(None, part.split(" ")):  # but not at a no-break space
                room = first_widths[len(lines) - 1] if len(lines) <= len(first_widths) else width
                if lines[-1] and self.width_of(f"{lines[-1]} {word}", font) > room:
                    lines.append("")
                lines[-1] = f"{lines[-1]} {word}".lstrip()
                while self.width_of(lines[-1], font) > width:  # one long word, such as a path
                    long = lines.pop()
                    cut = next(n for n in range(2, len(long) + 1) if self.width_of(long[:n], font) > width) - 1
                    lines += [long[:cut], long[cut:]]
        return lines


def _pattern(grey: Grey) -> Surface:
    rows = b"".join(bytes(row >> 7 - x & 1 for x in range(8)) * (GLASS.width // 8) for row in grey.value)
    pattern = pygame.image.frombytes(rows * (GLASS.height // len(grey.value)), GLASS.size, "P")
    pattern.set_palette([_CLEAR, INK])
    pattern.set_colorkey(0)
    return pattern
