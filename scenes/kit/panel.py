"""The panel under the board: a line of advice, or a card with more to say."""

from collections.abc import Sequence
from dataclasses import field

from pygame import Rect

from game.newton.drawing import PANEL, Canvas, Font
from game.newton.ui import Arrangement, Button, Grid, Group, Node, Nodes, Paragraph, Row, lay_out, node_class

LINE = Rect(3, PANEL.y + 2, PANEL.width - 6, 24)
CARD = PANEL.inflate(-18, -13)
FOOT = Rect(2, PANEL.bottom - 25, PANEL.width - 4, 19)
BUSY = PANEL.right - 80, PANEL.bottom - 13  # where a spinner goes


def advice(line: str, at: Rect = LINE) -> Node:
    return Paragraph(line, Font.BOLD, "centre", is_in_the_middle=True, at=at)


@node_class
class Card(Node):
    """A heading and a text, which keep clear of the buttons that are pinned in `side`."""

    heading: str
    text: str = ""
    side: Nodes = ()
    link: Node | None = None  # beside the heading
    room: Rect = field(default_factory=CARD.copy)

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        side, room = Group(self.side), self.room
        beside = [each.rect for each in lay_out(canvas, side, PANEL).walk() if isinstance(each.node, Button)]
        heading = Paragraph(self.heading, Font.BOLD, beside=beside)
        height = 12 * len(heading.lines(canvas, room)) if self.heading else 0
        if self.heading:
            yield heading, room.move_to(height=height)
        if self.link:
            left = room.x + canvas.width_of(self.heading, Font.BOLD) + 4
            yield self.link, Rect(left, room.y - 3, self.link.own_width(canvas) or 0, 17)
        if self.text:
            yield Paragraph(self.text, beside=beside), Rect(room.x, room.y + height, room.width, room.height - height)
        yield side, PANEL

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        canvas.slip(PANEL)


def at_the_top(button: Node | None) -> Node:
    """The chief button of a card."""
    return Row([button], align="right", at=Rect(0, PANEL.y + 6, PANEL.width - 6, 19))


def at_the_foot(*buttons: Node | None, gap: int = 2) -> Node:
    return Row(buttons, gap, "right", at=Rect(0, FOOT.y, PANEL.width - 6, FOOT.height))


def stacked(canvas: Canvas, buttons: Sequence[Button]) -> Node:
    """One button or two, at the right of a card."""
    width = max((canvas.width_of(button.label, Font.BOLD) + 14 for button in buttons), default=0)
    place = Rect(PANEL.right - 6 - width, PANEL.centery - 12 * len(buttons) + 1, width, 46)
    return Grid(buttons, 1, (width, 22), (0, 2), at=place)
