"""A canvas whose drawing comes out as SVG, in black on white."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby

from pygame import Rect

from game.newton.drawing import INK, Canvas, Font, Grey, Point
from game.newton.drawing.assets import Assets
from game.newton.drawing.canvas import Align
from game.newton.drawing.glass import Colour


def _paint(colour: Colour) -> str:
    return "#000" if colour == INK else "#fff"


def _box(rect: Rect, inset: float = 0) -> str:
    return (
        f'x="{rect.x + inset:g}" y="{rect.y + inset:g}" width="{rect.w - 2 * inset:g}" height="{rect.h - 2 * inset:g}"'
    )


def _pixels(rows: Sequence[str], sign: str, colour: str) -> str:
    """A path over each run of `sign`."""
    runs = []
    for y, row in enumerate(rows):
        for _, run in filter(lambda run: run[0] == sign, groupby(range(len(row)), row.__getitem__)):
            xs = list(run)
            runs.append(f"M{xs[0]} {y}h{len(xs)}v1h-{len(xs)}z")
    return f'<path fill="{colour}" d="{"".join(runs)}"/>' if runs else ""


class PaperCanvas(Canvas):
    def __init__(self, assets: Assets) -> None:
        super().__init__(assets)
        self._shapes: list[str] = []
        self._frames: dict[tuple[int, ...], int] = {}  # the place of each among the shapes, by its rectangle
        self._shared: dict[str, str] = {}  # the sprites and patterns that have been used, by id

    def take_svg(self, box: Rect) -> str:
        """All that has been drawn since the last time, as far as it lies in `box`."""
        shapes, self._shapes, self._frames = "".join(self._shapes), [], {}
        return f'<svg viewBox="{box.x} {box.y} {box.w} {box.h}">{shapes}</svg>'

    def definitions(self) -> str:
        """What the pictures share. It must stand once in their document."""
        return (
            f'<svg width="0" height="0" style="position:absolute"><defs>{"".join(self._shared.values())}</defs></svg>'
        )

    def paint_once(self, key: object, area: Rect, paint: Callable[[], object]) -> None:
        paint()

    def fill(self, rect: Rect, colour: Colour = INK, radius: int = 0) -> None:
        # A frame that it covers would leave a hairline, and a larger fill would cut into the lines beside it.
        if (covered := self._frames.pop((*rect,), None)) is not None:
            self._shapes[covered] = ""
        self._shapes.append(f'<rect {_box(rect)} rx="{radius}" fill="{_paint(colour)}"/>')

    def frame(self, rect: Rect, width: int = 1, radius: int = 0, colour: Colour = INK) -> None:
        stroke = f'fill="none" stroke="{_paint(colour)}" stroke-width="{width}"'
        self._frames[(*rect,)] = len(self._shapes)
        self._shapes.append(f'<rect {_box(rect, width / 2)} rx="{radius}" {stroke}/>')

    def line(self, points: Sequence[Point], width: int = 1, colour: Colour = INK) -> None:
        path = " ".join(f"{x},{y}" for x, y in points)
        stroke = f'stroke="{_paint(colour)}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
        self._shapes.append(f'<polyline points="{path}" fill="none" {stroke}/>')

    def ink(self, trail: Sequence[Point]) -> None:
        self.line([trail[0], *trail], width=2)  # so that a dot has a length to be drawn

    def ring(self, centre: Point, radius: int, width: int = 1, colour: Colour = INK) -> None:
        paint = f'fill="none" stroke="{_paint(colour)}" stroke-width="{width}"' if width else f'fill="{_paint(colour)}"'
        self._shapes.append(
            f'<circle cx="{centre[0] + 0.5}" cy="{centre[1] + 0.5}" r="{radius + (1 - width) / 2}" {paint}/>'
        )

    def grey(self, rect: Rect, grey: Grey) -> None:
        name, rows = f"grey-{grey.name.lower()}", [f"{row:08b}" for row in grey.value]
        size = f'width="8" height="{len(rows)}" patternUnits="userSpaceOnUse"'
        self._shared[name] = f'<pattern id="{name}" {size}>{_pixels(rows, "1", "#000")}</pattern>'
        self._shapes.append(f'<rect {_box(rect)} fill="url(#{name})"/>')

    def grid_line(self, rect: Rect) -> None:
        ends = f'x1="{rect.x + 0.5}" y1="{rect.y + 0.5}" x2="{rect.right - 0.5}" y2="{rect.bottom - 0.5}"'
        self._shapes.append(f'<line {ends} stroke="#000" stroke-width="0.6" stroke-dasharray="1.5"/>')

    def sprite(self, name: str, centre: Point, inverted: bool = False) -> None:
        sheet, title = name.split("/")
        rows, id_ = self.assets.sheet(sheet)[title], f"{sheet}-{title}{'-inverted' * inverted}"
        if id_ not in self._shared:
            ink, paper = "o#" if inverted else "#o"
            corner = f'transform="translate({-(len(rows[0]) // 2)} {-(len(rows) // 2)})"'
            self._shared[id_] = f'<g id="{id_}" {corner}>{_pixels(rows, paper, "#fff")}{_pixels(rows, ink, "#000")}</g>'
        self._shapes.append(f'<use href="#{id_}" x="{centre[0]}" y="{centre[1]}"/>')

    def text(self, text: str, box: Rect, font: Font = Font.PLAIN, align: Align = "left", colour: Colour = INK) -> Rect:
        x, anchor = {"left": (box.x, "start"), "centre": (box.centerx, "middle"), "right": (box.right, "end")}[align]
        look = (
            f'text-anchor="{anchor}" font-weight="{"normal" if font is Font.PLAIN else "bold"}" fill="{_paint(colour)}"'
        )
        self._shapes.append(f'<text x="{x}" y="{box.centery + 4}" font-size="10" {look}>{escape(text)}</text>')
        return box
