"""A screen's description, as the lines of large type."""

from collections.abc import Iterator

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.glass import Point
from ..ui.buttons import Button
from ..ui.nodes import Placed, Role
from ..ui.texts import Text


def words_to_read(canvas: Canvas, screen: Placed, point: Point | None) -> list[str]:
    """The panel's if `point` is in it and has only a board above, or else all. None if `point` is on no words."""
    if point:
        _title, body, panel, bar = (_inked_in(canvas, part) for part in screen.children)
        if not any(line.inflate(12, 8).collidepoint(point) for line in (*body, *panel, *bar)):
            return []
        if not (body or bar):
            return [*_lines_in(screen.children[2])]
    return [*_lines_in(screen)]


def _inked_in(canvas: Canvas, part: Placed) -> list[Rect]:
    return [line for text, rect, _ in part.walk() if isinstance(text, Text) for line in text.inked(canvas, rect)]


def _lines_in(placed: Placed) -> Iterator[str]:
    """What stands side by side, such as a row of a table, is one line."""
    node, inner = placed.node, [line for child in placed.children for line in _lines_in(child)]
    if node.role in (Role.PICKER, Role.CHECK_BOX, Role.ENTRY):
        yield f"{node.label}: {node.state}"
    elif isinstance(node, Button) and node.is_in_large_type:
        yield f"[{node.label}] {node.state}".strip()
    elif isinstance(node, Text) and node.label.strip():
        yield node.label
    elif node.role is Role.ROW and inner:
        yield "\xa0\xb7 ".join(inner)
    else:
        yield from inner
