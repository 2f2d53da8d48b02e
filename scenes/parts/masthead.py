"""The head and the big buttons that every game's start screen has."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import Canvas, Font
from game.newton.ui import Button, Command, Control
from game.player.household import Household

BUTTONS = Rect(0, 278, 240, 30)


def draw_masthead(canvas: Canvas, title: str, tagline: str, household: Household) -> None:
    """Draw the title and the tagline and, where several play, who is playing."""
    room = canvas.text(title, Rect(0, 7, 240, 24), Font.HEADLINE, "centre").x - 7
    if household.others:
        canvas.text(canvas.cut_to_fit(household.name_of(household.current), room), Rect(3, 2, room, 12))
    draw_note(canvas, tagline, y=32)


def draw_note(canvas: Canvas, text: str, y: int, font: Font = Font.PLAIN) -> None:
    canvas.text(text, Rect(3, y, 234, 12), font, "centre")


def big_buttons(commands: Sequence[Command]) -> list[Control]:
    width, gap = (100, 4) if len(commands) < 3 else (78, 0)
    left = BUTTONS.centerx - ((width + gap) * len(commands) - gap) // 2
    return [
        Button(Rect(left + (width + gap) * place, BUTTONS.y, width, BUTTONS.height), label, action, key=key)
        for place, (label, action, key) in enumerate(commands)
    ]
