"""The bar at the foot of every screen: the clock, some buttons, and the close box."""

from collections.abc import Sequence

from pygame import Rect

from game.newton.drawing import STATUS
from game.newton.ui import Action, ClockFace, Command, Control, Scene, SpriteButton, _, button_row, close_box
from scenes.context import Places
from scenes.words.dates import date_and_time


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
