"""Headlines, big buttons, and the bars at a screen's foot."""

from pygame import Rect

from game.newton.drawing import SCREEN, STATUS, Font
from game.newton.ui import (
    Action,
    Button,
    ClockFace,
    Group,
    Heading,
    Node,
    Nodes,
    Row,
    Scene,
    Space,
    Text,
    _,
    close_box,
)

from .app import Places
from .text.figures import date_and_time

_BAR = Rect(1, STATUS.y, STATUS.width - 2, STATUS.height)


def status_bar(
    scene: Scene, left: Nodes = (), right: Nodes = (), on_close: Action | None = None, on_clock: Action | None = None
) -> Node:
    """The clock, some buttons, and the close box."""
    now = scene.newton.clock.now()
    on_clock = on_clock or (lambda: scene.say(date_and_time(now)))
    clock = ClockFace(_("Clock"), on_clock, "p", hour=now.hour % 12, minute=now.minute, width=20)
    close = close_box(on_close or scene.close) if on_close or not scene.is_first else None
    return Row([clock, *left, Space(), *right, close], gap=2, at=_BAR)


def app_bar(scene: Scene, places: Places, left: Nodes = (), right: Nodes = (), on_clock: Action | None = None) -> Node:
    """The bar of an app's own screen, which starts with Help and closes to its home."""
    return status_bar(scene, [Button(_("Help"), places.show_help), *left], right, places.go_home, on_clock)


def headline(text: str, y: int) -> Node:
    return Heading(text, Font.HEADLINE, "centre", at=Rect(0, y, SCREEN.width, 24))


def note(text: str, y: int, font: Font = Font.PLAIN) -> Node:
    return Text(text, font, "centre", at=Rect(3, y, 234, 12))


def big_button(button: Button, y: int = 278) -> Node:
    return Group([button], at=Rect(50, y, 140, 30))


def interlude(heading: str, line: str, onward: Button) -> Nodes:
    """The body of a screen that has no board, and only leads on."""
    return [headline(heading, 114), note(line, 154, Font.BOLD), big_button(onward, 182)]
