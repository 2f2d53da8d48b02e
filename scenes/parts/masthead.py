"""The head and the big button that every game's start screen has."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Button, Command, Control

BUTTONS = Rect(0, 278, 240, 30)


def draw_masthead(canvas: Canvas, title: str, tagline: str) -> None:
    canvas.text(title, Rect(0, 7, 240, 24), Font.HEADLINE, "centre")
    draw_note(canvas, tagline, y=32)


def draw_note(canvas: Canvas, text: str, y: int, font: Font = Font.PLAIN) -> None:
    canvas.text(text, Rect(3, y, 234, 12), font, "centre")


def big_buttons(commands: Sequence[Command]) -> list[Control]:
    left = BUTTONS.centerx - 52 * len(commands) + 2
    return [
        Button(Rect(left + 104 * place, BUTTONS.y, 100, BUTTONS.height), label, action, key=key)
        for place, (label, action, key) in enumerate(commands)
    ]
