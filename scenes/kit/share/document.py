"""A document to print, and the plain ones: help sheets, a note and a table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from html import escape
from itertools import chain
from typing import Any

from pygame import Rect

from game.newton.drawing import SCREEN, Canvas
from game.newton.drawing.assets import Assets
from game.newton.pen.gestures import box_around
from game.newton.ui import Button, Newton, Phrase, _, joined
from game.saves.notes import InkNote, points_of

from ..dialogs import Notice, share_file_button
from ..text.figures import short_date_and_time
from .canvas import PaperCanvas

# Translators: your language's code, such as de.
_LANGUAGE = Phrase("en")


class CantPrint(Exception):
    """Its words are for the player."""


def tag(name: str, text: str) -> str:
    """Plain text, in an element."""
    return f"<{name}>{escape(text)}</{name}>"


class Document:
    def __init__(self, assets: Assets, kind: str, title: str) -> None:
        """`kind` goes into the file's name."""
        self.kind, self.title, self.canvas = kind, title, PaperCanvas(assets)
        self._pages: list[str] = []

    def add_page(self, kind: str, heading: str, body: str, aside: str = "") -> None:
        """`body` is HTML. The rest is text."""
        self._pages.append(
            f'<section class="{kind}"><header>{tag("h1", heading)}{tag("p", aside)}</header>\n{body}</section>'
        )

    def add_pages(self, kind: str, heading: str, items: list[str], to_a_page: int, aside: str = "") -> None:
        for first in range(0, len(items), to_a_page):
            self.add_page(kind, heading, grid(items[first : first + to_a_page]), aside)

    def html(self) -> str:
        style = (self.canvas.assets.folder / "paper.css").read_text(encoding="utf-8")
        head = '<meta charset="utf-8"><meta name="viewport" content="width=760">'
        head += f"{tag('title', self.title)}<style>{style}</style>"
        body = "\n".join([self.canvas.definitions(), *self._pages])
        return (
            f'<!doctype html>\n<html lang="{escape(_LANGUAGE())}"><head>{head}</head><body>\n{body}\n</body></html>\n'
        )


def grid(items: list[str], kind: str = "") -> str:
    return f'<div class="grid {kind}">' + "\n".join(f"<article>{item}</article>" for item in items) + "</div>"


_SHEETS_TO_A_PAGE = 8


def help_pages(
    assets: Assets, title: str, sheets: Iterable[tuple[Mapping[str, Any], Callable[[Canvas], object]]], box: Rect
) -> Document:
    """Each sheet comes with what draws its picture in `box`."""
    document, items = Document(assets, "help", title), []
    for sheet, draw in sheets:
        draw(document.canvas)
        words = tag("h3", _(sheet["heading"])) + "".join(tag("p", part) for part in _(sheet["text"]).split("\n"))
        items.append(f"{document.canvas.take_svg(box)}<div>{words}</div>")
    document.add_pages("sheets", title, items, _SHEETS_TO_A_PAGE, _("Help"))
    return document


def note_page(assets: Assets, note: InkNote) -> Document:
    document = Document(assets, "note", short_date_and_time(note.date))
    strokes = [points_of(stroke) for stroke in note.strokes]
    for stroke in strokes:
        document.canvas.ink(stroke)
    inked = box_around(chain(*strokes)).inflate(0, 4).move_to(x=-2, width=SCREEN.width + 4)  # it may overrun its note
    document.add_page("note", document.title, document.canvas.take_svg(inked))
    return document


def table_page(
    assets: Assets, title: str, headings: Sequence[str], rows: Iterable[Sequence[str]], foot: str
) -> Document:
    def line(kind: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(tag(kind, cell) for cell in cells)}</tr>\n"

    document = Document(assets, "results", title)
    table = f"<table><thead>{line('th', headings)}</thead>{''.join(line('td', row) for row in rows)}</table>"
    document.add_page("table", title, table + tag("p", foot))
    return document


def send_to_print(newton: Newton, document: Document, note: str = "", is_second_try: bool = False) -> None:
    tray, name, html = newton.tray, f"newton-{document.kind}.html", document.html().encode(errors="replace")

    def tell(*sentences: str, ways: Sequence[Button] = ()) -> None:
        Notice(newton, joined(note, *sentences), _("Print"), ways, [share_file_button(newton, name, html)]).show()

    try:
        kept_as, is_open = tray.show(name, html)
    except OSError as error:
        tell(_("The page could not be written: {cause}.", cause=error.strerror or error))
        return
    where = _("It is {name}, in {folder}", name=kept_as, folder=tray.place) if tray.place else ""
    blocked = _("The page could not be opened. Open it in a browser to print it.")
    if is_open or tray.place:
        tell(_("The page is open in your browser, to print or save as PDF.") if is_open else blocked, where)
    elif is_second_try:
        tell(blocked, _("Look for {name} in your downloads.", name=tray.put_out(kept_as, html)))
    else:  # a browser wants a tap for it
        again = partial(send_to_print, newton, document, note, is_second_try=True)
        tell(_("The page is ready."), ways=[Button(_("Open"), again, "return")])
