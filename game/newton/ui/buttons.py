"""Buttons, and how each kind looks."""

from collections.abc import Callable
from dataclasses import KW_ONLY, field
from functools import partial
from math import cos, sin, tau
from typing import ClassVar

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import INK, PAPER, Grey, Point
from .language import _
from .nodes import Action, Arrangement, Control, Node, Role, node_class

BUTTON_HEIGHT = 19
_LEAST_FRAMED = 17  # the corner of a large board is smaller


@node_class
class Button(Control):
    """A label in a rounded frame. Its kin below differ only in looks."""

    role = Role.BUTTON
    is_in_large_type: ClassVar[bool] = True
    label: str = field()  # unlike any other node, it must have one
    action: Action
    key: str | None = None  # that presses it. The keys' cursor starts on the one that has Return

    def own_width(self, canvas: Canvas) -> int | None:
        return max(40, canvas.width_of(self.label, Font.BOLD) + 16)

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return BUTTON_HEIGHT

    def action_at(self, rect: Rect) -> Action:
        """What a press does, now that it has its place."""
        return self.action

    def pen_up(self, rect: Rect, point: Point) -> Action | None:
        return self.action_at(rect) if rect.collidepoint(point) else None

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        looks = [value for value in vars(self).values() if isinstance(value, str | int)]
        paint = partial(self.paint_face, canvas, rect.inflate(-2, -2), is_pressed)  # the rest is a margin for fingers
        canvas.paint_once((type(self), *rect, *looks, is_pressed), rect, paint)

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        canvas.plate(face, is_pressed, 2, 5)
        canvas.text(self.label, face.inflate(-6, 0), Font.BOLD, "centre", PAPER if is_pressed else INK)


@node_class
class SpriteButton(Button):
    """A sprite in place of the label. It is black while it has a state."""

    is_in_large_type = False
    _: KW_ONLY
    sprite: str

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        is_black = bool(self.state) != is_pressed
        if min(face.size) >= _LEAST_FRAMED:
            canvas.plate(face, is_black, 2, 5)
        elif is_black:
            canvas.fill(face.inflate(2, 2), radius=2)
        canvas.sprite(self.sprite, face.center, is_black)


class Choice(Button):
    """One of a few. It is black while it has a state, such as being chosen."""

    role = Role.CHOICE

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        is_black = bool(self.state) != is_pressed
        canvas.plate(face, is_black, radius=face.height // 2)
        canvas.text(self.label, face, Font.TITLE, "centre", PAPER if is_black else INK)


def chosen(is_chosen: bool) -> str:
    """A state."""
    return _("chosen") if is_chosen else ""


class Frameless(Button):
    def paint_over(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        if is_pressed:
            canvas.invert(rect.inflate(-2, -2))


class Link(Frameless):
    """Plain words with a dotted line under them."""

    def own_width(self, canvas: Canvas) -> int | None:
        return canvas.width_of(self.label) + 10

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        words = canvas.text(self.label, face, align="centre")
        canvas.grey(Rect(words.x, face.centery + 6, words.width, 1), Grey.MIDDLE)


@node_class
class Tile(Frameless):
    """A button that looks like any other nodes. Its label and its state say all that they show."""

    is_read_when_held = True
    _: KW_ONLY
    face: Node

    def own_width(self, canvas: Canvas) -> int | None:
        return None

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        return [(self.face, rect)]

    def describe(self, canvas: Canvas, rect: Rect) -> Arrangement:
        return ()

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None: ...


@node_class
class CheckBox(Frameless):
    role, is_read_when_held = Role.CHECK_BOX, True
    _: KW_ONLY
    is_ticked: bool

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        canvas.sprite("parts/box-ticked" if self.is_ticked else "parts/box", (face.x + 7, face.centery))
        canvas.text(self.label, indented(face.inflate(2, 2), 18))


def check_box(label: str, action: Action, is_ticked: bool, height: int) -> Node:
    return CheckBox(label, action, is_ticked=is_ticked, state=_("on") if is_ticked else _("off"), height=height)


@node_class
class ClockFace(Frameless):
    is_in_large_type = False
    _: KW_ONLY
    hour: int
    minute: int

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        x, y = face.center
        canvas.sprite("parts/dial", (x, y))
        for turn, length in (((self.hour + self.minute / 60) / 12, 3.4), (self.minute / 60, 5.4)):
            tip = (x + round(length * sin(turn * tau)), y - round(length * cos(turn * tau)))
            canvas.line([(x, y), tip])


@node_class
class Shortcut(Control):
    """A place that answers a tap with what a button elsewhere does too. It is neither painted nor described."""

    is_a_stop, is_read_when_held = False, True
    on_tap: Callable[[Point], object]

    def pen_up(self, rect: Rect, point: Point) -> Action | None:
        return partial(self.on_tap, point) if rect.collidepoint(point) else None


def close_box(action: Action) -> Button:
    return SpriteButton(_("Close"), action, "escape", sprite="parts/cross", width=BUTTON_HEIGHT)


def indented(rect: Rect, by: int) -> Rect:
    return Rect(rect.x + by, rect.y, rect.width - by, rect.height)
