"""Dialogs that lie over the scene below, and lists to pick from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, field
from functools import partial
from typing import TypeVar

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.glass import SCREEN, Point
from .buttons import BUTTON_HEIGHT, Button, Frameless, Tile, chosen, close_box, indented
from .lists import BAR_WIDTH, List, Scroll
from .nodes import Action, Column, Node, Nodes, Role, Row, Space, node_class
from .scene import Newton, Scene
from .screen import Screen
from .texts import Heading, Sprite, Text

T = TypeVar("T")

_WIDTH = 228
_MARGIN = 11
BODY_WIDTH = _WIDTH - 2 * _MARGIN
WHOLE_PAGE = Rect(0, 19, 240, 297)  # all between the title and the status bar
FIELD_HEIGHT = 21
_MIDDLE = 148  # between a home's heading and the panel
_ROW_HEIGHT, _MOST_ROWS = 19, 15  # of a list


class Slip(Scene):
    """A titled slip with buttons along its foot. A tap beside it puts it away."""

    chief_keys: tuple[str, ...] = ("return", "escape")  # so one with no chief button closes
    is_sticky = False  # a stray tap would lose something, so only its buttons put it away

    def __init__(self, newton: Newton, rect: Rect, title: str = "") -> None:
        super().__init__(newton)
        self.rect, self.title = rect, title

    @property
    def body(self) -> Rect:
        """The room between the title and the buttons."""
        top, foot = self.rect.y + (26 if self.title else 7), self.rect.bottom - 6 - BUTTON_HEIGHT
        return Rect(self.rect.x + _MARGIN, top, self.rect.width - 2 * _MARGIN, foot - top)

    def fields(self) -> Nodes:
        """What is in the body, from the top down."""
        return []

    def buttons(self) -> Nodes:
        """Those at the foot. The chief one goes last, beside the close box."""
        return []

    def view(self) -> Screen:
        body, foot = self.body, Rect(self.rect.x + 5, self.body.bottom, self.rect.width - 11, BUTTON_HEIGHT)
        title = Heading(self.title, Font.TITLE, "centre", at=Rect(body.x, self.rect.y + 8, body.width, 14))
        buttons = Row([*self.buttons(), close_box(self.close)], gap=2, align="right", at=foot)
        return Screen(title if self.title else None, [Column(self.fields(), at=body)], None, buttons, is_a_slip=True)

    def on_tap(self, point: Point) -> None:
        if not (self.is_sticky or self.rect.collidepoint(point)):
            self.close()


def centred(height: int) -> Rect:
    """A slip's place, over the board, so that it cuts through no line of the panel."""
    return Rect((SCREEN.width - _WIDTH) // 2, max(0, _MIDDLE - height // 2), _WIDTH, height)


class PickList(Slip):
    """A list to pick from, as near to `corner` as it fits. `current` has a tick, if it is one of them."""

    shows_slip_below = True

    def __init__(
        self,
        newton: Newton,
        corner: Point,
        choices: Sequence[str],
        current: int,
        on_pick: Callable[[int], object],
        most_rows: int = _MOST_ROWS,
    ) -> None:
        width = max(40, 24 + max(newton.canvas.width_of(choice, Font.BOLD) for choice in choices))
        width += BAR_WIDTH if len(choices) > most_rows else 0
        rect = Rect(corner, (width + 10, min(len(choices), most_rows) * _ROW_HEIGHT + 10))
        super().__init__(newton, rect.clamp(SCREEN.inflate(-4, -4)))
        self._choices, self._current, self._on_pick, self._scroll = choices, current, on_pick, Scroll(current)

    def view(self) -> Screen:
        rows = List(self._scroll, len(self._choices), _ROW_HEIGHT, self._row, at=self.rect.inflate(-10, -10))
        return Screen(None, [rows], is_a_slip=True)

    def _row(self, row: int) -> Node:
        label, is_current = self._choices[row], row == self._current
        face = Row([Sprite("parts/tick", width=16) if is_current else Space(16), Text(label, Font.BOLD)])
        return Tile(
            label, partial(self._pick, row), "return" if is_current else None, face=face, state=chosen(is_current)
        )

    def _pick(self, row: int) -> None:
        self.close()
        self._on_pick(row)

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "escape":
            self.close()
        elif key == "return" and not cursor and self._current >= 0:  # whose row may be out of view
            self._pick(self._current)
        return self not in self.newton.navigator


@node_class
class Menu(Frameless):
    """A button that opens a list beside itself, wherever it has been placed."""

    action: Action = field(default=lambda: None)
    _: KW_ONLY
    open_beside: Callable[[Rect], object]

    def action_at(self, rect: Rect) -> Action:
        return partial(self.open_beside, rect)


class _Picker(Menu):
    """A diamond, a label and the current choice."""

    role, is_read_when_held = Role.PICKER, True

    def own_width(self, canvas: Canvas) -> int | None:
        return None

    def paint_face(self, canvas: Canvas, face: Rect, is_pressed: bool) -> None:
        rect = face.inflate(2, 2)
        canvas.sprite("parts/diamond", (rect.x + 7, rect.centery))
        taken = canvas.text(self.label, indented(rect, 14), Font.BOLD)
        canvas.text(self.state, indented(rect, taken.right - rect.x + 5))

    def paint_covered(self, canvas: Canvas, rect: Rect) -> None:
        """The label stays beside an open list, to say what is being chosen."""
        if rect.move_to(width=14 + canvas.width_of(self.label, Font.BOLD)).collidelist(canvas.covers) < 0:
            self.paint_face(canvas, rect.inflate(-2, -2), is_pressed=False)


def picker(
    newton: Newton,
    label: str,
    choices: Mapping[T, str],
    current: T,
    on_pick: Callable[[T], object],
    height: int = FIELD_HEIGHT,
) -> Button:
    """A control that opens a list. `choices` gives each value its words."""
    values, names = list(choices), list(choices.values())

    def open_list(rect: Rect) -> None:
        # Clear of the label, so that a double tap on it picks nothing.
        corner = (rect.x + 20 + newton.canvas.width_of(label, Font.BOLD), rect.y - 5)
        PickList(newton, corner, names, values.index(current), lambda row: on_pick(values[row])).show()

    return _Picker(label, open_beside=open_list, state=choices[current], height=height)
