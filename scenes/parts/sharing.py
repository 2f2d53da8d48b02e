"""Showing and copying a puzzle's code."""

from typing import NamedTuple, Protocol, runtime_checkable

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Newton, _
from game.rules.findings import find_in
from game.rules.links import link_to


class Shareable(NamedTuple):
    code: str
    result: str = ""
    spelt_out: str = ""  # shown in place of the code


@runtime_checkable
class Sharer(Protocol):
    """A scene that has something for Find to copy."""

    def shareable(self) -> Shareable | None: ...


def draw_code(canvas: Canvas, code: str, box: Rect) -> None:
    """Draw a code as large as fits, since it may be read aloud."""
    font = next((font for font in (Font.TITLE, Font.BOLD) if canvas.width_of(code, font) <= box.width), None)
    if font:
        canvas.text(code, box, font, "centre")
    else:
        middle = code.index("-", len(code) // 2 - 2) + 1
        canvas.paragraph(f"{code[:middle]}\n{code[middle:]}", box, Font.BOLD, "centre")


def copy(newton: Newton, text: str) -> None:
    """Copy a code or a result. On the web, a link takes the place of a code, and follows a result."""
    if newton.address:
        link = link_to(newton.address, find_in(text))
        text = f"{text} {link}" if " " in text else link

    def tell(is_copied: bool) -> None:
        newton.show_banner(_("Copied.") if is_copied else _("The clipboard would not take it."))

    newton.clipboard.copy(text, tell)
