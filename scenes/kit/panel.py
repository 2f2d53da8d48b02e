"""The panel under the board: a line of advice, or a card with more to say."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import PANEL, Canvas, Font
from game.newton.ui import Action, Button, Command, Control, Link, Newton, SpriteButton, _, button_row, close_box

LINE = Rect(3, PANEL.y + 2, PANEL.width - 6, 24)
CARD = PANEL.inflate(-18, -13)


def draw_line(canvas: Canvas, line: str, box: Rect = LINE) -> None:
    """Draw a line of advice, bold and centred both ways."""
    spare = box.height - 12 * len(canvas.wrap(line, box.width, Font.BOLD))
    canvas.paragraph(line, box.inflate(0, -max(0, spare)), Font.BOLD, "centre")


def draw_card(canvas: Canvas, heading: str, text: str, box: Rect = CARD, controls: Sequence[Control] = ()) -> None:
    """The words keep clear of `controls`."""
    canvas.slip(PANEL)
    beside = [control.rect for control in controls if not isinstance(control, Link)]
    below = canvas.paragraph(heading, box, Font.BOLD, beside=beside) if heading else box.y
    if text:
        canvas.paragraph(text, Rect(box.x, below, box.width, box.bottom - below), beside=beside)


def card_controls(
    canvas: Canvas,
    on_close: Action,
    chief: Command | None = None,
    second: Command | None = None,
    on_list: Action | None = None,
) -> list[Control]:
    """The chief button at the top right. Under it, beside the close box, a second one or else the diamond."""
    close = close_box((PANEL.right - 6, PANEL.bottom - 6), on_close)
    controls = button_row(canvas, [chief] if chief else [], PANEL.y + 6, right=PANEL.right - 4)
    if second:
        width = canvas.width_of(second.label, Font.BOLD) + 13
        rect = close.rect.move_to(width=width).move(-width, 0)
        controls.append(Button(rect, second.label, second.action, key=second.key))
    elif on_list:
        controls.append(SpriteButton(close.rect.move(-close.rect.width - 2, 0), "Other help", on_list, "parts/diamond"))
    return [*controls, close]


def stacked_buttons(canvas: Canvas, commands: Sequence[Command]) -> list[Control]:
    """One button or two, at the right of a card."""
    width = max((canvas.width_of(command.label, Font.BOLD) + 14 for command in commands), default=0)
    first = Rect(PANEL.right - 6 - width, PANEL.centery - 12 * len(commands) + 1, width, 22)
    return [
        Button(first.move(0, 24 * row), label, action, key=key) for row, (label, action, key) in enumerate(commands)
    ]


def lesson_link(canvas: Canvas, heading: str, action: Action) -> Control:
    """The link to a lesson, beside a card's heading."""
    label = _("lesson")
    rect = Rect(CARD.x + canvas.width_of(heading, Font.BOLD) + 4, CARD.y - 3, canvas.width_of(label) + 10, 17)
    return Link(rect, label, action, key="l")


def redo_button(canvas: Canvas, redo: Action, right: int = PANEL.centerx + 26) -> list[Control]:
    return button_row(canvas, [Command(_("Redo"), redo)], PANEL.bottom - 25, right=right)


def busy_phase(newton: Newton) -> int:
    return 0 if newton.is_still else int(newton.clock.seconds() * 6) % 4


def draw_busy(newton: Newton, centre: tuple[int, int] = (PANEL.right - 57, PANEL.bottom - 13)) -> None:
    newton.canvas.sprite(f"parts/busy-{busy_phase(newton)}", centre)
