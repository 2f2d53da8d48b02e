"""Small charts, for Review and Names."""

from collections.abc import Collection, Sequence

from pygame import Rect

from game.newton.drawing import Canvas, Grey

_WIDEST_BAR = 12
_PAGE = Rect(10, 0, 220, 0)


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


def draw_scale(canvas: Canvas, box: Rect, top: int) -> None:
    """Draw a scale at the left of `box`, from 0 to `top`, which is even."""
    canvas.fill(Rect(box.x - 2, box.y, 1, box.height))
    for half in range(3):
        y = box.bottom - 1 - half * (box.height - 1) // 2
        canvas.grey(Rect(box.x, y, box.width, 1), Grey.LIGHT)
        canvas.text(str(half * top // 2), Rect(box.x - 24, y - 7, 20, 12), align="right")


def draw_rule(canvas: Canvas, y: int, across: Rect = _PAGE) -> None:
    canvas.grey(Rect(across.x, y, across.width, 1), Grey.MIDDLE)
