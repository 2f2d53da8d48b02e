"""A screen as a tree of plain values, and the arithmetic that gives each its place."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from pygame import Rect

from ..drawing.canvas import Align, Canvas
from ..drawing.glass import Point
from .language import english_of

T = TypeVar("T")
Action = Callable[[], object]
Nodes = Sequence["Node | None"]  # None stands for one that is not there just now
Arrangement = Iterable[tuple["Node", Rect]]

# Nodes are told apart by identity, and only mypy holds them frozen: each method that is made slows the launch.
if TYPE_CHECKING:
    from typing_extensions import dataclass_transform

    @dataclass_transform(frozen_default=True, field_specifiers=(field,))
    def node_class(kind: type[T]) -> type[T]: ...
else:
    node_class = dataclass(eq=False, repr=False)


class Role(Enum):
    GROUP = auto()
    ROW = auto()
    TABLE = auto()
    LIST = auto()
    HEADING = auto()
    TEXT = auto()
    PICTURE = auto()
    BUSY = auto()
    BOARD = auto()
    SQUARE = auto()
    BUTTON = auto()
    CHOICE = auto()
    CHECK_BOX = auto()
    PICKER = auto()
    ENTRY = auto()
    CLIPPING = auto()  # a box that is the host's own, to copy from or paste into


@node_class
class Node:
    role: ClassVar[Role] = Role.GROUP
    _: KW_ONLY
    label: str = ""
    state: str = ""  # in words: a picker's choice, or what is on a square
    name: Hashable = None  # tells it from others, where its label doesn't
    at: Rect | None = None  # pins it to a place, and then it takes no room in its parent
    width: int | None = None
    height: int | None = None

    @property
    def identity(self) -> Hashable:
        return self.role, self.name or english_of(self.label)

    def own_width(self, canvas: Canvas) -> int | None:
        """What it needs in a row. Those that say None share what is left."""
        return None

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return None

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        """Its children in reading order, each with its place."""
        return ()

    def describe(self, canvas: Canvas, rect: Rect) -> Arrangement:
        """Its children for a reader, who is also told a board's squares, and the rows that are out of view."""
        return self.arrange(canvas, rect)

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        """Paint what lies under its children."""

    def paint_over(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None: ...


class Control(Node):
    """A node that takes a whole press for itself."""

    is_a_stop: ClassVar[bool] = True  # for the keys' cursor
    takes_text: ClassVar[bool] = False
    destroys: ClassVar[bool] = False  # with no question, so a key presses it only if the cursor was just aimed at it
    is_read_when_held: ClassVar[bool] = False  # it looks like plain words, so a hold must not change it

    def paint_covered(self, canvas: Canvas, rect: Rect) -> None:
        """Paint what should still show while a slip hides some of it."""

    def pen_down(self, rect: Rect, point: Point) -> None: ...

    def pen_move(self, rect: Rect, point: Point) -> None: ...

    def pen_up(self, rect: Rect, point: Point) -> Action | None:
        """What this lift asks for."""

    def on_key(self, rect: Rect, key: str, cursor: Point | None) -> bool:
        return False

    @property
    def selection(self) -> tuple[int, int]:
        """Where it starts and ends, in one that takes text. The two are the same at a plain caret."""
        return 0, 0

    def select(self, start: int, end: int) -> None: ...


class Placed(NamedTuple):
    node: Node
    rect: Rect
    children: list[Placed]

    def walk(self) -> Iterator[Placed]:
        """Itself and all under it, in reading order."""
        waiting = [self]
        while waiting:
            yield (placed := waiting.pop())
            waiting += placed.children[::-1]


def lay_out(canvas: Canvas, node: Node, rect: Rect, for_a_reader: bool = False) -> Placed:
    rect = node.at or rect
    children = node.describe(canvas, rect) if for_a_reader else node.arrange(canvas, rect)
    return Placed(node, rect, [lay_out(canvas, child, place, for_a_reader) for child, place in children])


@node_class
class Group(Node):
    """Its children all have the same place, unless they are pinned."""

    children: Nodes
    gap: int = 0
    align: Align = "left"  # of those in a row, if they leave room
    pad: Point = (0, 0)
    ground: Callable[[Canvas, Rect], object] | None = None
    is_inverted: bool = False

    def _inside(self, rect: Rect) -> Rect:
        return rect.inflate(-2 * self.pad[0], -2 * self.pad[1])

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        return [(child, self._inside(rect)) for child in self.children if child]

    def paint(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        if self.ground:
            self.ground(canvas, rect)

    def paint_over(self, canvas: Canvas, rect: Rect, is_pressed: bool) -> None:
        if self.is_inverted:
            canvas.invert(rect)

    def _spans(self, canvas: Canvas, sizes: dict[Node, int | None], room: int) -> Iterator[tuple[Node, int, int]]:
        """Each child, with where it starts along the line and how long it is."""
        elastic = sum(size is None for size in sizes.values())
        spare = room - sum(filter(None, sizes.values())) - self.gap * (len(sizes) - 1)
        if spare < -2 * self.gap * elastic:  # a space may close up, with the gaps on both its sides
            canvas.overflows.add(" | ".join(child.label for child in sizes))
        start = 0 if elastic else {"left": 0, "centre": spare // 2, "right": spare}[self.align]
        for child in filter(None, self.children):
            size = sizes.get(child, 0)
            yield child, start, (size := spare // elastic if size is None else size)
            start += 0 if child.at else size + self.gap


class Column(Group):
    """One under another. A child that is given a width stands in the middle."""

    def _heights(self, canvas: Canvas, width: int) -> dict[Node, int | None]:
        free = (child for child in self.children if child and not child.at)
        return {child: child.height or child.own_height(canvas, child.width or width) for child in free}

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        heights = self._heights(canvas, width - 2 * self.pad[0]).values()
        return None if None in heights else sum(filter(None, heights)) + self.gap * (len(heights) - 1) + 2 * self.pad[1]

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        room = self._inside(rect)
        for child, y, height in self._spans(canvas, self._heights(canvas, room.width), room.height):
            width = child.width or room.width
            yield child, Rect(room.x + (room.width - width) // 2, room.y + y, width, height)


class Row(Group):
    """Side by side. A child that is given a height stands in the middle."""

    role = Role.ROW

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        heights = (child.height or child.own_height(canvas, width) for child in self.children if child)
        return max(filter(None, heights), default=None)

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        room = self._inside(rect)
        widths = {child: child.width or child.own_width(canvas) for child in self.children if child and not child.at}
        for child, x, width in self._spans(canvas, widths, room.width):
            height = child.height or room.height
            yield child, Rect(room.x + x, room.y + (room.height - height) // 2, width, height)


@node_class
class Grid(Node):
    """Equal cells, row by row. None leaves one empty."""

    children: Nodes
    columns: int
    cell: Point
    gap: Point = (0, 0)

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return -(-len(self.children) // self.columns) * (self.cell[1] + self.gap[1]) - self.gap[1]

    def arrange(self, canvas: Canvas, rect: Rect) -> Arrangement:
        across, down = self.cell[0] + self.gap[0], self.cell[1] + self.gap[1]
        for place, child in enumerate(self.children):
            row, column = divmod(place, self.columns)
            if child:
                yield child, Rect((rect.x + column * across, rect.y + row * down), self.cell)


@node_class
class Space(Node):
    """A gap. Without a size it takes what is left."""

    size: int | None = None

    def own_width(self, canvas: Canvas) -> int | None:
        return self.size

    def own_height(self, canvas: Canvas, width: int) -> int | None:
        return self.size
