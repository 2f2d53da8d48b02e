"""Small charts, for Names."""

from collections.abc import Mapping, Sequence
from datetime import date

from pygame import Rect

from game.newton.drawing import Canvas, Font, Grey
from game.newton.ui import Column, Drawing, Node, Row, Rule, Space, Text

from .text.figures import short_date


def rule_at(y: int) -> Node:
    return Rule(at=Rect(10, y, 220, 1))


def plot(title: str, points: Sequence[tuple[date, int]], scale: Mapping[int, str]) -> Node:
    """Values in the order of play, with the first date and the last. `scale` runs evenly from the top down."""
    top, *_between, foot = scale

    def paint(canvas: Canvas, rect: Rect) -> None:
        box = rect.inflate(-6, -12)
        for place in range(len(scale)):
            canvas.grey(Rect(rect.x, box.y + place * box.height // (len(scale) - 1), rect.width, 1), Grey.LIGHT)
        dots = [
            (box.x + place * box.width // max(1, len(points) - 1), box.y + (top - value) * box.height // (top - foot))
            for place, (_day, value) in enumerate(points)
        ]
        canvas.line(dots)
        for dot in dots:
            canvas.ring(dot, 2, width=0)

    marks = Column([Text(each, align="right") for each in scale.values()], gap=2, width=18)
    drawing = Drawing(paint, label="; ".join(f"{short_date(day)}: {value}" for day, value in points))
    first, last = (short_date(day) for day, _value in (points[0], points[-1]))
    dates = Row([Space(20), Text(first), Text(last if points[1:] else "", align="right")], height=12)
    return Column([Text(title, Font.BOLD), Row([marks, drawing], gap=2, height=40), dates])
