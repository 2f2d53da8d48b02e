"""Lists to pick from, and texts that scroll once they outgrow their room."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.regions import SCREEN, Point
from .buttons import Picker
from .controls import Control, Paragraph
from .scene import Newton
from .slips import Slip

T = TypeVar("T")

_ROW_HEIGHT, _MOST_ROWS = 19, 15


class PickList(Slip):
    """A list to pick from, as near to `corner` as it fits."""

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
        from .widgets.scroller import BAR_WIDTH, Scroller

        width = max(40, 24 + max(newton.canvas.width_of(choice, Font.BOLD) for choice in choices))
        if len(choices) > most_rows:
            width += BAR_WIDTH
        rect = Rect(corner, (width + 10, min(len(choices), most_rows) * _ROW_HEIGHT + 10))
        super().__init__(newton, rect.clamp(SCREEN.inflate(-4, -4)))
        self._on_pick = on_pick
        self.rows = Scroller(newton.canvas.assets, self.rect.inflate(-10, -10), choices, current, self._pick)

    def _pick(self, row: int) -> None:
        self.close()
        self._on_pick(row)

    def controls(self) -> list[Control]:
        return [self.rows]

    def on_key(self, key: str, cursor: Point | None) -> bool:
        if key == "escape":
            self.close()
        return key == "escape"

    def on_closed(self) -> None:
        self.rows.close()


def picker(
    newton: Newton, rect: Rect, label: str, choices: Mapping[T, str], current: T, on_pick: Callable[[T], object]
) -> Picker:
    """A control that opens a list. `choices` gives each value its words."""
    values, names = list(choices), list(choices.values())

    def open_list() -> None:
        # Clear of the label, so that a double tap on it picks nothing.
        corner = (rect.x + 20 + newton.canvas.width_of(label, Font.BOLD), rect.y - 5)
        newton.navigator.cover(PickList(newton, corner, names, values.index(current), lambda row: on_pick(values[row])))

    return Picker(rect, label, open_list, choices[current])


def text_area(canvas: Canvas, text: str, rect: Rect) -> Control:
    """A text that scrolls if it must. Keep it from frame to frame, and close it when done."""
    if canvas.height_of(text, rect.width) <= rect.height:
        return Paragraph(rect, text)
    from .widgets.scroller import BAR_WIDTH, Scroller

    return Scroller(canvas.assets, rect, canvas.wrap(text, rect.width - BAR_WIDTH - 3))
