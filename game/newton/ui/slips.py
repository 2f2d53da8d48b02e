"""Dialogs, drawn over the scene below."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.regions import PANEL, SCREEN, STATUS, Point
from .bars import BUTTON_HEIGHT, Command, button_row
from .controls import Action, Backing, Control, Picker, Row, close_box
from .scene import Icon, Scene

if TYPE_CHECKING:
    from ..device.newton import Newton

_WIDTH = 228
_MARGIN = 11
_MIDDLE = 148  # between a start screen's heading and the panel


class Slip(Scene):
    """A titled slip with buttons along its foot. A tap beside it puts it away."""

    title = ""

    def __init__(self, newton: Newton, rect: Rect) -> None:
        super().__init__(newton)
        self.rect = rect

    @property
    def body(self) -> Rect:
        """The room between the title and the buttons."""
        top = self.rect.y + (26 if self.title else 7)
        return Rect(self.rect.x + _MARGIN, top, self.rect.width - 2 * _MARGIN, self._foot - top)

    @property
    def _foot(self) -> int:
        return self.rect.bottom - 6 - BUTTON_HEIGHT

    def fields(self) -> list[Control]:
        """The controls in the body."""
        return []

    def commands(self) -> list[Command]:
        """The buttons at the foot. The chief one goes last, beside the close box."""
        return []

    def controls(self) -> list[Control]:
        close = close_box((self.rect.right - 6, self.rect.bottom - 6), self.close)
        buttons = button_row(self.newton.canvas, self.commands(), self._foot, right=close.rect.x)
        return [Backing(self.rect), *self.fields(), *buttons, close]

    def draw(self, canvas: Canvas) -> None:
        if self.title:
            canvas.text(self.title, Rect(self.body.x, self.rect.y + 8, self.body.width, 14), Font.TITLE, "centre")

    def on_tap(self, point: Point) -> None:
        if not self.rect.collidepoint(point):
            self.close()

    def closing(self, action: Action) -> Action:
        """`action`, done once this slip is out of the way."""

        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act


def centred(height: int) -> Rect:
    """A slip's place, over the board, so that it cuts through no line of the panel."""
    return Rect((SCREEN.width - _WIDTH) // 2, max(0, _MIDDLE - height // 2), _WIDTH, height)


class Question(Slip):
    """Asks before something that can't be undone. It sits in the panel, and leaves the board in view."""

    def __init__(self, newton: Newton, text: str, answers: Sequence[Command]) -> None:
        """Return keeps playing. Give the last answer the key that raised the question, so that twice means yes."""
        super().__init__(newton, PANEL)
        self.text = text
        self._answers = [answer._replace(action=self.closing(answer.action)) for answer in answers]

    def commands(self) -> list[Command]:
        return [Command("Keep Playing", self.close, "return"), *self._answers]

    def on_icon(self, icon: Icon) -> bool:
        if icon.value == self._answers[-1].label:
            self._answers[-1].action()
        return icon.value == self._answers[-1].label

    def draw(self, canvas: Canvas) -> None:
        canvas.paragraph(self.text, self.body, Font.BOLD)


class Notice(Slip):
    title = "Newton"

    def __init__(self, newton: Newton, text: str) -> None:
        lines = len(newton.canvas.wrap(text, _WIDTH - 2 * _MARGIN))
        super().__init__(newton, centred(min(STATUS.y, 56 + 12 * lines)))
        self.text = text

    def commands(self) -> list[Command]:
        return [Command("OK", self.close, "return")]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self.text, self.body)


class PickList(Slip):
    """A list to choose from, as near to `corner` as it fits. A long one takes more columns."""

    _ROW_HEIGHT, _MOST_ROWS = 19, 15

    def __init__(
        self, newton: Newton, corner: Point, choices: Sequence[str], current: int, on_pick: Callable[[int], object]
    ) -> None:
        columns = -(-len(choices) // self._MOST_ROWS)
        self._rows = -(-len(choices) // columns)
        self._width = max(40, 24 + max(newton.canvas.width_of(choice, Font.BOLD) for choice in choices))
        rect = Rect(corner, (columns * self._width + 10, self._rows * self._ROW_HEIGHT + 10))
        super().__init__(newton, rect.clamp(SCREEN.inflate(-4, -4)))
        self._choices, self._current, self._on_pick = choices, current, on_pick

    def controls(self) -> list[Control]:
        controls: list[Control] = [Backing(self.rect)]
        for place, choice in enumerate(self._choices):
            column, row = divmod(place, self._rows)
            rect = Rect(column * self._width, row * self._ROW_HEIGHT, self._width, self._ROW_HEIGHT)
            pick, is_current = self.closing(partial(self._on_pick, place)), place == self._current
            key = "return" if is_current else None
            controls.append(Row(rect.move(self.rect.x + 5, self.rect.y + 5), choice, pick, is_current, key=key))
        return controls

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "escape":
            self.close()
        return key == "escape"


def picker(
    newton: Newton, rect: Rect, label: str, choices: Sequence[str], current: int, on_pick: Callable[[int], object]
) -> Picker:
    def open_list() -> None:
        # Clear of the label, so that a double tap on it picks nothing.
        corner = (rect.x + 20 + newton.canvas.width_of(label, Font.BOLD), rect.y - 5)
        newton.stack.push(PickList(newton, corner, choices, current, on_pick))

    return Picker(rect, label, open_list, choices[current])
