"""The title line, and rows of buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ..drawing.assets import Font
from ..drawing.canvas import Canvas
from ..drawing.regions import TITLE
from .buttons import Button
from .controls import Action, Control

BUTTON_HEIGHT = 19


class Command(NamedTuple):
    """A button that has yet to be given its place."""

    label: str
    action: Action
    key: str | None = None


def draw_title(canvas: Canvas, title: str, *facts: str) -> None:
    """The title on the left, and `facts` ranged right."""
    left = canvas.text(title, TITLE, Font.TITLE).right + 4
    right = TITLE.right
    spare = right - left - sum(map(canvas.width_of, facts))
    for fact in reversed(facts):
        box = Rect(left, TITLE.y, right - left, TITLE.height)
        right = canvas.text(fact, box, align="right").x - max(4, min(11, spare // len(facts)))


def button_row(
    canvas: Canvas, commands: Sequence[Command], y: int, *, left: int | None = None, right: int = 0
) -> list[Control]:
    """Buttons side by side, starting at `left` or else ending at `right`."""
    widths = [max(40, canvas.width_of(command.label, Font.BOLD) + 16) for command in commands]
    x = right - sum(widths) - 2 * len(widths) if left is None else left
    buttons: list[Control] = []
    for (label, action, key), width in zip(commands, widths, strict=True):
        buttons.append(Button(Rect(x, y, width, BUTTON_HEIGHT), label, action, key=key))
        x += width + 2
    return buttons
