"""What heads a screen, and the bars at its foot."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import STATUS, Canvas, Font
from game.newton.ui import Action, Button, ClockFace, Command, Control, Scene, SpriteButton, _, button_row, close_box
from game.player.household import Household

from .app import Places
from .text.dates import date_and_time


def status_bar(
    scene: Scene,
    left: Sequence[Command],
    right: Sequence[Command],
    on_close: Action | None,
    on_clock: Action | None = None,
) -> list[Control]:
    canvas, now = scene.newton.canvas, scene.newton.clock.now()
    close = [close_box((STATUS.right - 1, STATUS.bottom), on_close)] if on_close else []
    on_clock = on_clock or (lambda: scene.say(date_and_time(now)))
    return [
        ClockFace(Rect(1, STATUS.y, 21, STATUS.height), "Clock", on_clock, now.hour % 12, now.minute, key="p"),
        *button_row(canvas, left, STATUS.y, left=23),
        *button_row(canvas, right, STATUS.y, right=STATUS.right - 20),
        *close,
    ]


def app_bar(
    scene: Scene,
    places: Places,
    left: Sequence[Command] = (),
    right: Sequence[Command] = (),
    on_clock: Action | None = None,
) -> list[Control]:
    """The bar of an app's own screen, which starts with Help and closes to Extras."""
    return status_bar(scene, [Command(_("Help"), places.show_help), *left], right, places.go_home, on_clock)


def playing_bar(
    scene: Scene, places: Places, left: Sequence[Command], right: Sequence[Command], on_clock: Action | None = None
) -> list[Control]:
    """An app's bar, with the way to the Notepad after `left`."""
    bar = app_bar(scene, places, left, right, on_clock)
    last_on_the_left = bar[1 + len(left)]  # after the clock and Help
    rect = Rect(last_on_the_left.rect.right + 2, STATUS.y, 21, STATUS.height)
    return [*bar, SpriteButton(rect, "Notepad", places.show_notepad, "parts/pad", key="w")]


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
