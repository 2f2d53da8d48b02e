"""Help sheets: a live picture, a heading and a few lines, page by page."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import starmap
from typing import TYPE_CHECKING, Any, Protocol

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.pen.press import Press
from game.newton.ui import (
    Button,
    Column,
    Group,
    Icon,
    Newton,
    Node,
    Nodes,
    Paragraph,
    Row,
    Rule,
    Screen,
    Sprite,
    Text,
    TitleLine,
    _,
    joined,
    label_of,
    lay_out,
    sprite_of,
)

from .pages import IconTaker, PagedScene
from .share.sending import print_route, send_button

if TYPE_CHECKING:
    from .share.document import Document

PICTURE = Rect(4, 21, 231, 172)
_CAPTION = Rect(7, 196, 227, 101)
_FOOT = Rect(3, 301, 234, 13)

Sheet = dict[str, Any]


class Figure(IconTaker, Protocol):
    """A sheet's live picture."""

    @property
    def line(self) -> str:
        """What to try, or what just happened."""

    def view(self, press: Press | None) -> Node: ...

    def sketch(self, canvas: Canvas) -> None:
        """Draw it on some other canvas than the screen's."""


class Guide:
    """The strip's icons, or some keys, each with a line of its own."""

    def __init__(self, sheet: Sheet) -> None:
        self._rows, self.line = sheet["guide"].items(), _(sheet["try"])

    def view(self, press: Press | None) -> Node:
        def row(name: str, words: str) -> Node:
            if name not in Icon.__members__:
                return Row([Text(_(name), Font.BOLD, width=96), Text(_(words))], pad=(3, 0), height=12)
            about = Column([Text(label_of(Icon[name]), Font.BOLD), Text(_(words))])
            return Row([Sprite(sprite_of(Icon[name]), width=36), about], gap=2, height=24)

        return Column([*starmap(row, self._rows)], gap=4, at=PICTURE.move(0, 3))

    def sketch(self, canvas: Canvas) -> None:
        for node, rect, _children in lay_out(canvas, self.view(None), PICTURE).walk():
            node.paint(canvas, rect, is_pressed=False)

    def on_icon(self, icon: Icon) -> bool:
        return False


class HelpSheets(PagedScene):
    stands_alone = True
    figure: Figure

    def __init__(
        self,
        newton: Newton,
        name: str,
        title: str,
        make_figure: Callable[[Sheet], Figure],
        button: Button | None = None,
    ) -> None:
        """`button` closes the sheets before it acts."""
        super().__init__(newton)
        read = newton.canvas.assets.data
        self.sheets: list[Sheet] = read(f"sheets/{name}.json")
        if "guide" not in self.sheets[-1]:  # one of its own
            self.sheets += [*read("sheets/icons.json"), read("sheets/keys.json")]
        self._title, self._make_figure = title, make_figure
        self._button = button and replace(button, action=self.closing(button.action))
        self.on_turned()

    def on_turned(self) -> None:
        self.figure = self._figure_of(self.sheets[self.page])

    def _figure_of(self, sheet: Sheet) -> Figure:
        return Guide(sheet) if "guide" in sheet else self._make_figure(sheet)

    def on_paper(self) -> Document:
        from .share.document import help_pages

        sheets = ((sheet, self._figure_of(sheet).sketch) for sheet in self.sheets if "unprinted" not in sheet)
        return help_pages(self.newton.canvas.assets, self._title, sheets, PICTURE)

    def page_titles(self) -> list[str]:
        return [_(sheet["title"]) for sheet in self.sheets]

    def view(self) -> Screen:
        sheet, routes = self.sheets[self.page], [print_route(self.newton, _("Print Help"), self.on_paper)]
        bar = self.bar(self._button, beside_arrows=send_button(self.newton, lambda: routes))
        return Screen(
            TitleLine(_(sheet["title"]), [joined(_("Help"), self.place)]),
            *sheet_view(sheet, self.figure, self.press),
            bar,
        )


def sheet_view(sheet: Sheet, figure: Figure, press: Press | None) -> tuple[Nodes, Node | None]:
    """A screen's body and its panel."""
    parts = [Paragraph(_(sheet["heading"]), Font.BOLD), *map(Paragraph, _(sheet["text"]).split("\n"))]
    foot = [Rule(at=Rect(_CAPTION.x, _FOOT.y - 3, _CAPTION.width, 1)), Text(figure.line, align="centre", at=_FOOT)]
    return [figure.view(press), Column(parts, gap=3, at=_CAPTION)], Group(foot)
