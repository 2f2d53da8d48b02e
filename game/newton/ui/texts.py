"""The nodes that are only read: words, and small pictures."""

from collections.abc import Callable, Hashable, Sequence

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Align, Canvas
from ..drawing.glass import INK, TITLE, Colour, Grey, Point
from .language import _
from .nodes import Arrangement, Node, Role, node_class


@node_class
class Text(Node):
    """One line, in the middle of its height."""

    role = Role.TEXT
    label: str = ""
    font: Font = Font.PLAIN
    align: Align = "left"
    colour: Colour = INK
    may_be_cut: bool = False  # as a player's own words may. Ours are written to fit

    def own_width(self, canvas: Canvas) -> int | None:
        return canvas.width_of(self.label, self.font) if self.align == "left" and not self.may_be_cut else None

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return canvas.line_height(self.font)

    def lines(self, canvas: Canvas, rect: Rect) -> list[tuple[str, Rect]]:
        """Each line as it is painted, with its box."""
        return [(canvas.cut_to_fit(self.label, rect.width, self.font) if self.may_be_cut else self.label, rect)]

    def inked(self, canvas: Canvas, rect: Rect) -> list[Rect]:
        """Where its letters are."""
        lines = self.lines(canvas, rect)
        return [canvas.place_of(line, box, self.font, self.align) for line, box in lines if line.strip()]

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        for line, box in self.lines(canvas, rect):
            canvas.text(line, box, self.font, self.align, self.colour)


class Heading(Text):
    role = Role.HEADING


@node_class
class Paragraph(Text):
    """Wrapped from the top of its place, and short of what is `beside` it."""

    beside: Sequence[Rect] = ()
    is_in_the_middle: bool = False

    def own_width(self, canvas: Canvas) -> int | None:
        return None

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return canvas.height_of(self.label, width, self.font)

    def lines(self, canvas: Canvas, rect: Rect) -> list[tuple[str, Rect]]:
        pitch = canvas.line_height(self.font)
        first = Rect(rect.topleft, (rect.width, pitch))
        rows = (first.move(0, y).inflate(0, -2) for y in range(0, rect.height if self.beside else 0, pitch))
        ends = [min([rect.right, *(each.x - 1 for each in self.beside if each.colliderect(row))]) for row in rows]
        lines = canvas.wrap(self.label, rect.width, self.font, [end - rect.x for end in ends])
        if (spare := rect.height - pitch * len(lines)) < 0:
            canvas.overflows.add(self.label)
        first.y += max(0, spare) // 2 if self.is_in_the_middle else 0
        return [(line, first.move(0, row * pitch)) for row, line in enumerate(lines[: rect.height // pitch])]


@node_class
class TitleLine(Node):
    """The title on the left, perhaps with a link beside it, and facts ranged right."""

    role = Role.ROW
    title: str
    facts: Sequence[str] = ()
    link: Node | None = None

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        title = TITLE.move_to(width=min(TITLE.width, canvas.width_of(self.title, Font.TITLE)))
        left, right, facts = title.right + 4, TITLE.right, list[tuple[Node, Rect]]()
        spare = right - left - sum(map(canvas.width_of, self.facts))
        for fact in reversed(self.facts):
            facts.insert(0, (Text(fact, align="right"), Rect(left, TITLE.y, right - left, TITLE.height)))
            right -= canvas.width_of(fact) + max(4, min(11, spare // len(self.facts)))
        link = [(self.link, Rect(left, 0, self.link.width or 0, 19))] if self.link else []
        return [(Heading(self.title, Font.TITLE), title), *link, *facts]


@node_class
class Drawing(Node):
    """Anything that has a painter of its own. Its label holds any words that it paints."""

    role = Role.PICTURE
    painter: Callable[[Canvas, Rect], object]
    key: Hashable = None  # if it is slow to paint: it is then painted once for each key

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        if self.key is None:
            self.painter(canvas, rect)
        else:
            canvas.paint_once((self.key, *rect), rect, lambda: self.painter(canvas, rect))


@node_class
class Sprite(Node):
    role = Role.PICTURE
    sprite: str
    is_inverted: bool = False

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        canvas.sprite(self.sprite, rect.center, self.is_inverted)


class Rule(Node):
    """A dotted line across."""

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return 1

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        canvas.grey(Rect(rect.topleft, (rect.width, 1)), Grey.MIDDLE)


class Spinner(Node):
    """Shows that work is under way. The device keeps it turning."""

    role = Role.BUSY

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        canvas.sprite(f"parts/busy-{canvas.spinner_phase}", rect.center)


def around(point: Point) -> Rect:
    """A place for a sprite, whose middle is `point`."""
    return Rect(point, (1, 1))


def spinner(centre: Point) -> Node:
    return Spinner(label=_("Working..."), at=around(centre))
