"""One HTML file, with nothing outside it and no script. Its pages fit both A4 and Letter."""

from html import escape

from game.newton.drawing.assets import Assets
from game.newton.ui import Phrase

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
