"""What the device asks of a scene, and what a scene may ask of the device."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from datetime import date
from enum import Enum, auto
from typing import Protocol

from ...work import Work
from ..drawing.canvas import Canvas
from ..drawing.effects import Effect
from ..drawing.glass import SCREEN, Point
from ..pen.press import Press
from .jobs import Jobs, T
from .navigator import Navigator
from .nodes import Action
from .screen import Screen
from .services import Clipboard, Clock, ShareSheet, Sound, SystemLooks, Tray


class Icon(Enum):
    NAMES = auto()
    DATES = auto()
    EXTRAS = auto()
    UP = auto()
    OVERVIEW = auto()
    DOWN = auto()
    UNDO = auto()
    REDO = auto()  # it has keys, but no place on the strip
    FIND = auto()
    ASSIST = auto()


HISTORY_STEPS = {Icon.UNDO: -1, Icon.REDO: 1}


class Newton(Protocol):
    canvas: Canvas
    clock: Clock
    clipboard: Clipboard
    tray: Tray
    share_sheet: ShareSheet | None
    raise_keyboard: Action | None
    address: str  # on the web, or ""
    jobs: Jobs
    navigator: Navigator[Scene]
    has_room_for_case: bool  # a phone has none
    system_looks: SystemLooks
    is_still: bool  # nothing may move or flash
    uses_keys: bool  # the keys' cursor is showing
    is_watched: bool  # it is neither asleep nor put away
    is_stale: bool  # the screen needs drawing again

    @property
    def today(self) -> date: ...

    def press_on(self, scene: Scene) -> Press | None: ...
    def paste_into(self, scene: Scene, on_text: Callable[[str], object]) -> None: ...
    def play(self, sound: Sound) -> None: ...
    def animate(self, effect: Effect) -> None: ...
    def show_banner(self, line: str) -> None: ...
    def be_deaf_for_a_moment(self) -> None: ...
    def power_off(self) -> None: ...


class Scene:
    """A screen or a slip. Override what you need: everything has a default."""

    rect = SCREEN  # the part of the screen that it covers
    shows_slip_below = False  # as a picker's list does
    page = 0  # of several. To a screen reader, each is a new screen
    figure: object = None  # the live picture on this page, if each has its own
    is_paper = False  # it looks like somewhere to type, so letters must set nothing off
    is_first = False  # there is nothing for a browser's Back to close, so it leaves the site
    is_clock_running = False  # the player is thinking, so the screen should stay on
    chief_keys: tuple[str, ...] = ("return",)  # Return presses the first button that has one of these
    stands_alone = False  # it stays when a scene below it is out of date
    holds: tuple[str, ...] = ()  # kinds or names of records that it read once, so that a change puts it out of date

    def __init__(self, newton: Newton) -> None:
        self.newton = newton

    @property
    def press(self) -> Press | None:
        """The pen, while it is down on this scene and not on a control."""
        return self.newton.press_on(self)

    def show(self) -> None:
        """Cover whatever is open."""
        self.newton.navigator.cover(self)

    def close(self) -> None:
        self.newton.navigator.close(self)

    def work_on(self, work: Work[T], on_done: Callable[[T], object] = lambda answer: None) -> None:
        """In place of any earlier work. It ends when the scene does."""
        self.newton.jobs.start(self, work, on_done)

    @property
    def is_busy(self) -> bool:
        return self.newton.jobs.is_busy(self)

    def closing(self, action: Action) -> Action:
        """`action`, done once this scene is out of the way."""

        def close_and_act() -> None:
            self.close()
            action()

        return close_and_act

    def view(self) -> Screen:
        """All that is on it, in reading order. It is asked once after each change."""
        return Screen()

    def on_tap(self, point: Point) -> None:
        """A tap or a hold that is on no control, and on no square of its board."""

    def on_icon(self, icon: Icon) -> bool:
        """Take a tap on an icon of the strip. True if the scene has dealt with it."""
        return False

    def on_key(self, key: str, cursor: Point | None) -> bool:
        """Take a key. True if the scene has dealt with it."""
        return False

    def on_text(self, text: str) -> None:
        """Take what is typed while one of its controls takes text."""

    def on_closed(self) -> None: ...

    def tick(self, is_in_view: bool) -> None:
        """Keep up with the time, on every turn of the loop. `is_in_view` if the scene's middle can be seen."""

    def pulse(self) -> Hashable:
        """A value that changes whenever time, or a job that is yet to end, changes the view."""
        return None

    def say(self, line: str) -> None:
        """Tell the player something in passing."""
        self.newton.show_banner(line)
