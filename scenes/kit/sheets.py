"""Help sheets: a live picture, a heading and a few lines, page by page."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font, Grey
from game.newton.pen.press import Press
from game.newton.ui import Command, Control, Icon, Newton, PenArea, _, draw_title, label_of, sprite_of

from .pages import PagedScene
from .share.envelope import envelope_at, print_route

if TYPE_CHECKING:
    from .share.document import Document

PICTURE = Rect(4, 21, 231, 172)
_CAPTION = Rect(7, 196, 227, 101)
_FOOT = Rect(3, 301, 234, 13)

Sheet = dict[str, Any]


class Figure(Protocol):
    """A sheet's live picture."""

    @property
    def line(self) -> str:
        """What to try, or what just happened."""

    @property
    def area(self) -> PenArea: ...
    def draw(self, canvas: Canvas, press: Press | None) -> None: ...

    def on_icon(self, icon: Icon) -> bool:
        """Take a tap on an icon, such as Undo. True if it has dealt with it."""


class PrintableFigure(Figure, Protocol):
    def sketch(self, canvas: Canvas) -> None:
        """Draw it on some other canvas than the screen's."""


class IconGuide:
    """The strip's icons, each with a line of its own."""

    area = PenArea()

    def __init__(self, sheet: Sheet) -> None:
        self._icons = {Icon[name]: _(words) for name, words in sheet["icons"].items()}
        self.line = _(sheet["try"])

    def draw(self, canvas: Canvas, press: Press | None) -> None:
        self.sketch(canvas)

    def sketch(self, canvas: Canvas) -> None:
        for row, (icon, words) in enumerate(self._icons.items()):
            y = PICTURE.y + 3 + 28 * row
            canvas.sprite(sprite_of(icon), (PICTURE.x + 18, y + 12))
            canvas.text(label_of(icon), Rect(PICTURE.x + 38, y, 190, 12), Font.BOLD)
            canvas.text(words, Rect(PICTURE.x + 38, y + 12, 190, 12))

    def on_icon(self, icon: Icon) -> bool:
        return False


class HelpSheets(PagedScene):
    def __init__(
        self,
        newton: Newton,
        name: str,
        title: str,
        make_figure: Callable[[Sheet], PrintableFigure],
        commands: Sequence[Command] = (),
    ) -> None:
        """`commands` close the sheets before they act."""
        super().__init__(newton)
        read = newton.canvas.assets.data
        self.sheets: list[Sheet] = read(f"sheets/{name}.json")
        if "icons" not in self.sheets[-1]:  # one of its own
            self.sheets += read("sheets/icons.json")
        self._title, self._make_figure, self._commands = title, make_figure, commands
        self.on_turned()

    def on_turned(self) -> None:
        self.figure = self._figure_of(self.sheets[self.page])
        self.area = self.figure.area

    def _figure_of(self, sheet: Sheet) -> PrintableFigure:
        return IconGuide(sheet) if "icons" in sheet else self._make_figure(sheet)

    def on_paper(self) -> Document:
        from .share.document import help_pages

        sheets = ((sheet, self._figure_of(sheet).sketch) for sheet in self.sheets)
        return help_pages(self.newton.canvas.assets, self._title, sheets, PICTURE)

    def controls(self) -> list[Control]:
        routes = [print_route(self.newton, _("Print Help"), self.on_paper)]
        return [*super().controls(), envelope_at(self.newton, (156, STATUS.y), lambda: routes)]

    def page_titles(self) -> list[str]:
        return [_(sheet["title"]) for sheet in self.sheets]

    def commands(self) -> list[Command]:
        return [command._replace(action=self.closing(command.action)) for command in self._commands]

    def on_icon(self, icon: Icon) -> bool:
        return self.figure.on_icon(icon) or super().on_icon(icon)

    def draw(self, canvas: Canvas) -> None:
        sheet = self.sheets[self.page]
        place = _("Help {page} of {pages}").format(page=self.page + 1, pages=len(self.sheets))
        draw_title(canvas, _(sheet["title"]), place)
        draw_sheet(canvas, sheet, self.figure, self.press)


def draw_sheet(canvas: Canvas, sheet: Sheet, figure: Figure, press: Press | None) -> None:
    figure.draw(canvas, press)
    y = canvas.paragraph(_(sheet["heading"]), _CAPTION, Font.BOLD)
    for part in _(sheet["text"]).split("\n"):
        y = canvas.paragraph(part, Rect(_CAPTION.x, y + 3, _CAPTION.width, _CAPTION.bottom - y - 3))
    canvas.grey(Rect(_CAPTION.x, _FOOT.y - 3, _CAPTION.width, 1), Grey.MIDDLE)
    canvas.text(figure.line, _FOOT, align="centre")
