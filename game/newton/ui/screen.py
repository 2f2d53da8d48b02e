"""The four parts of any screen or slip."""

from pygame import Rect

from ..drawing.canvas import Canvas
from ..drawing.glass import PANEL
from .nodes import Arrangement, Group, Node, Nodes, node_class


@node_class
class Screen(Node):
    """It always has four children, so that a reader knows each part by its turn."""

    title: Node | None = None
    body: Nodes = ()
    panel: Node | None = None  # under the board: it says what has just happened, and what to do
    bar: Node | None = None
    is_a_slip: bool = False

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        parts = map(Group, ([self.title], self.body, [self.panel], [self.bar]))
        return zip(parts, (rect, rect, PANEL, rect), strict=True)

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        if self.is_a_slip:
            canvas.slip(rect)
