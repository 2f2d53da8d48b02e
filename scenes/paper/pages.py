"""The other things that print: help sheets, a note, and a table."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pygame import Rect

from game.newton.drawing import SCREEN, Canvas
from game.newton.drawing.assets import Assets
from game.newton.ui import _
from game.saves.notes import InkNote, points_of
from scenes.words.dates import short_date_and_time

from .document import Document, tag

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
    ys = [y for stroke in strokes for _x, y in stroke]  # a stroke may run over its note's edge
    inked = Rect(-2, min(ys) - 2, SCREEN.width + 4, max(ys) - min(ys) + 4)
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
