"""What heads a start screen, and the bars of buttons at a screen's foot."""

from pygame import Rect

from game.newton.drawing import SCREEN, STATUS, Canvas, Font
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
    SpriteButton,
    Text,
    _,
    close_box,
)
from game.player.household import Household

from .app import Places
from .text.figures import date_and_time

_BAR = Rect(1, STATUS.y, STATUS.width - 2, STATUS.height)
_BIG_BUTTONS = Rect(0, 278, 240, 30)


def status_bar(
    scene: Scene, left: Nodes, right: Nodes, on_close: Action | None, on_clock: Action | None = None
) -> Node:
    """The clock, some buttons, and the close box."""
    now = scene.newton.clock.now()
    on_clock = on_clock or (lambda: scene.say(date_and_time(now)))
    clock = ClockFace(_("Clock"), on_clock, "p", hour=now.hour % 12, minute=now.minute, width=20)
    return Row([clock, *left, Space(), *right, close_box(on_close) if on_close else None], gap=2, at=_BAR)


def app_bar(scene: Scene, places: Places, left: Nodes = (), right: Nodes = (), on_clock: Action | None = None) -> Node:
    """The bar of an app's own screen, which starts with Help and closes to Extras."""
    return status_bar(scene, [Button(_("Help"), places.show_help), *left], right, places.go_home, on_clock)


def notepad_button(places: Places) -> Node:
    return SpriteButton(_("Notepad"), places.show_notepad, "w", sprite="parts/pad", width=21)


def masthead(canvas: Canvas, title: str, tagline: str, household: Household) -> Node:
    """The title and the tagline and, where several play, who is playing."""
    room = Rect(3, 2, SCREEN.centerx - canvas.width_of(title, Font.HEADLINE) // 2 - 7, 12)
    name = Text(household.name_of(household.current), may_be_cut=True, at=room) if household.others else None
    return Group([name, headline(title, 7), note(tagline, 32)])


def headline(text: str, y: int) -> Node:
    return Heading(text, Font.HEADLINE, "centre", at=Rect(0, y, SCREEN.width, 24))


def note(text: str, y: int, font: Font = Font.PLAIN) -> Node:
    return Text(text, font, "centre", at=Rect(3, y, 234, 12))


def big_buttons(*buttons: Button, y: int = _BIG_BUTTONS.y) -> Node:
    width, gap = (100, 4) if len(buttons) < 3 else (78, 0)
    return Row([Group([button], width=width) for button in buttons], gap, "centre", at=_BIG_BUTTONS.move_to(y=y))
