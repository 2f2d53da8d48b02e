"""Buttons, and how each kind looks."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial
from math import cos, sin, tau
from typing import ClassVar

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.colours import INK, PAPER, Grey
from ..drawing.regions import Point
from .controls import Action, Control
from .language import _


@dataclass(eq=False, repr=False)
class Button(Control):
    """A label in a rounded frame. Its kin below differ only in looks."""

    label: str
    action: Action
    key: str | None = field(default=None, kw_only=True)  # a key that presses it
    is_in_large_type: ClassVar[bool] = True

    @property
    def identity(self) -> Hashable:
        return *self.rect, self.key

    @property
    def home(self) -> Rect | None:
        return self.rect if self.key == "return" else None

    @property
    def words(self) -> str:
        return f"[{self.label}]" if self.is_in_large_type else ""

    def pen_up(self, point: Point) -> Action | None:
        return self.action if self.rect.collidepoint(point) else None

    def draw(self, canvas: Canvas, pen: Point | None) -> None:
        is_down = pen is not None and self.rect.collidepoint(pen)
        paint = partial(self.paint_pressed if is_down else self.paint, canvas)
        looks = [value for name, value in vars(self).items() if name not in ("rect", "action")]
        canvas.surface.blit(canvas.picture((type(self), *self.rect, *looks, is_down), self.rect, paint), self.rect)

    @property
    def face(self) -> Rect:
        """The part that inverts. The rest of `rect` is a margin for fingers."""
        return self.rect.inflate(-2, -2)

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.face, PAPER, radius=5)
        canvas.frame(self.face, width=2, radius=5)
        canvas.text(self.label, self.face.inflate(-6, 0), Font.BOLD, "centre")

    def paint_pressed(self, canvas: Canvas) -> None:
        canvas.fill(self.face, INK, radius=5)
        canvas.text(self.label, self.face, Font.BOLD, "centre", PAPER)


class Frameless(Button):
    def paint_pressed(self, canvas: Canvas) -> None:
        canvas.fill(self.face, PAPER)
        self.paint(canvas)
        canvas.invert(self.face)


@dataclass(eq=False, repr=False)
class SpriteButton(Button):
    """A sprite in place of the label."""

    sprite: str
    is_in_large_type = False

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(self.face, PAPER, radius=5)
        canvas.frame(self.face, width=2, radius=5)
        canvas.sprite(self.sprite, self.face.center)

    def paint_pressed(self, canvas: Canvas) -> None:
        canvas.fill(self.face, INK, radius=5)
        canvas.sprite(self.sprite, self.face.center, inverted=True)


@dataclass(eq=False, repr=False)
class Choice(Button):
    """One of a few, black while it is chosen."""

    chosen: bool = False

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas, self.chosen)

    def paint_pressed(self, canvas: Canvas) -> None:
        self._paint(canvas, not self.chosen)

    def _paint(self, canvas: Canvas, black: bool) -> None:
        radius = self.face.height // 2
        canvas.fill(self.face, INK if black else PAPER, radius)
        canvas.frame(self.face, radius=radius)
        canvas.text(self.label, self.face, Font.TITLE, "centre", PAPER if black else INK)


class Link(Frameless):
    """Plain words with a dotted line under them."""

    def paint(self, canvas: Canvas) -> None:
        words = canvas.text(self.label, self.face, align="centre")
        canvas.grey(Rect(words.x, self.face.centery + 6, words.width, 1), Grey.MIDDLE)


class Key(Button):
    """A key of the on-screen keyboard."""

    is_in_large_type = False

    def paint(self, canvas: Canvas) -> None:
        canvas.frame(self.face, radius=3)
        canvas.text(self.label, self.face, Font.BOLD, "centre")


class SpriteKey(SpriteButton):
    def paint(self, canvas: Canvas) -> None:
        canvas.frame(self.face, radius=3)
        canvas.sprite(self.sprite, self.face.center)


@dataclass(eq=False, repr=False)
class CheckBox(Frameless):
    ticked: bool
    is_read_when_held = True

    @property
    def words(self) -> str:
        return (_("On: {setting}") if self.ticked else _("Off: {setting}")).format(setting=self.label)

    def paint(self, canvas: Canvas) -> None:
        box = (self.rect.x + 8, self.rect.centery)
        canvas.sprite("parts/box-ticked" if self.ticked else "parts/box", box)
        canvas.text(self.label, _indented(self.rect, 18))


@dataclass(eq=False, repr=False)
class Picker(Frameless):
    """A diamond, a label and the current choice. It opens a list."""

    value: str = ""
    is_read_when_held = True

    @property
    def words(self) -> str:
        return f"{self.label}: {self.value}"

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite("parts/diamond", (self.rect.x + 7, self.rect.centery))
        taken = canvas.text(self.label, _indented(self.rect, 14), Font.BOLD)
        canvas.text(self.value, _indented(self.rect, taken.right - self.rect.x + 5))

    def draw_covered(self, canvas: Canvas) -> None:
        """The label stays beside an open list, to say what is being chosen."""
        label = self.rect.move_to(width=14 + canvas.width_of(self.label, Font.BOLD))
        if label.collidelist(canvas.covers) < 0:
            self.paint(canvas)


@dataclass(eq=False, repr=False)
class LabelledIcon(Frameless):
    sprite: str

    def paint(self, canvas: Canvas) -> None:
        canvas.sprite(self.sprite, (self.rect.centerx, self.rect.y + 17))
        canvas.text(self.label, Rect(self.rect.x, self.rect.y + 33, self.rect.width, 12), align="centre")


@dataclass(eq=False, repr=False)
class ClockFace(Frameless):
    hour: int
    minute: int
    is_in_large_type = False

    def paint(self, canvas: Canvas) -> None:
        x, y = self.rect.center
        canvas.sprite("parts/dial", (x, y))
        for turn, length in (((self.hour + self.minute / 60) / 12, 3.4), (self.minute / 60, 5.4)):
            tip = (x + round(length * sin(turn * tau)), y - round(length * cos(turn * tau)))
            canvas.line([(x, y), tip])


def close_box(corner: tuple[int, int], action: Action) -> Button:
    """The close box, with its lower right at `corner`."""
    return SpriteButton(Rect(corner[0] - 19, corner[1] - 19, 19, 19), "Close", action, "parts/cross", key="escape")


def _indented(rect: Rect, by: int) -> Rect:
    return Rect(rect.x + by, rect.y, rect.width - by, rect.height)
