"""A screen's description, as the lines of large type."""

from collections.abc import Iterator

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.glass import PANEL, TITLE, Point
from ..ui.buttons import Button
from ..ui.nodes import Placed, Role
from ..ui.texts import Text


def words_to_read(canvas: Canvas, screen: Placed, point: Point | None) -> list[str]:
    """The panel's if `point` is in it and has only a board above, or else all. None if `point` is on no words."""
    if point:
        texts = (each for each in screen.walk() if not TITLE.contains(each.rect))
        lines = [line for text, rect, _ in texts if isinstance(text, Text) for line in text.inked(canvas, rect)]
        if not any(line.inflate(12, 8).collidepoint(point) for line in lines):
            return []
        if PANEL.collidepoint(point) and all(line.top >= PANEL.top for line in lines):
            return [*_lines_in(screen, PANEL)]
    return [*_lines_in(screen, None)]


def _lines_in(placed: Placed, within: Rect | None) -> Iterator[str]:
    """What stands side by side, such as a row of a table, is one line."""
    node = placed.node
    if within and not within.colliderect(placed.rect):
        return
    inner = [line for child in placed.children for line in _lines_in(child, within)]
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
