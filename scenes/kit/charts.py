"""Small charts, for Review and Names."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.newton.drawing import Canvas, Grey
from game.newton.ui import Node, Rule

_WIDEST_BAR = 12


def bar_places(box: Rect, count: int) -> list[Rect]:
    """A column of `box` for each bar. Where there are too many, they overlap."""
    pitch = min(_WIDEST_BAR, box.width / max(1, count))
    return [Rect(box.x + round(pitch * bar), box.y, max(1, int(pitch) - 1), box.height) for bar in range(count)]


def draw_bars(canvas: Canvas, box: Rect, heights: Sequence[float | None], black: Collection[int], count: int) -> None:
    """Bars from 0 to 1 of the box's height, with room for `count`. Those not in `black` are grey."""
    for number, (place, height) in enumerate(zip(bar_places(box, count), heights, strict=False)):
        if height is not None:
            tall = max(1, round(height * (box.height - 1)))
            bar = Rect(place.x, box.bottom - 1 - tall, place.width, tall)
            if number in black:
                canvas.fill(bar)
            else:
                canvas.grey(bar, Grey.MIDDLE)
    canvas.fill(Rect(box.x, box.bottom - 1, box.width, 1))


def rule_at(y: int) -> Node:
    return Rule(at=Rect(10, y, 220, 1))
