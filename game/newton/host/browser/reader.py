"""Keeps the page's elements in step with the screen, and does what a screen reader or a phone's keyboard asks."""

import json
from itertools import count, takewhile
from math import inf
from operator import eq
from weakref import WeakKeyDictionary

from ...device.device import Device
from ...drawing.glass import SCREEN
from ...ui.language import _
from ...ui.nodes import Placed, Role
from ...ui.scene import Scene
from .outline import Element, Outline
from .page import Page

_AFTER_THE_PEN_SECONDS = 0.08  # so that its answer is seen first
_APART_SECONDS = 0.5  # for what changes by itself


def _alike(one: str, other: str) -> int:
    """For how many characters they start the same."""
    return len([*takewhile(bool, map(eq, one, other))])


class Reader:
    def __init__(self, device: Device, page: Page) -> None:
        self._device, self._newton, self._page = device, device.newton, page
        self._outline, self._told = Outline(0), ""
        self._names: WeakKeyDictionary[Scene, str] = WeakKeyDictionary()
        self._numbers = count()
        self._has_changed, self._due = True, -inf

    def on_change(self) -> None:
        self._has_changed = True

    def follow(self, is_after_the_pen: bool, is_urgent: bool) -> None:
        now = self._newton.clock.seconds()
        if is_after_the_pen:
            self._due = now + _AFTER_THE_PEN_SECONDS
        elif is_urgent or (self._has_changed and now >= self._due and not self._newton.press):
            self._has_changed, self._due = False, now + _APART_SECONDS
            if (told := json.dumps(self._describe())) != self._told:
                self._told = told
                self._page.describe(told)

    def _describe(self) -> dict[str, object]:
        device, newton, top = self._device, self._newton, self._newton.navigator.top
        outline = self._outline = Outline(device.pen.tool)
        if top not in self._names:
            self._names[top] = f"screen {next(self._numbers)}"
        screen = outline.screen(self._names[top], newton.description(), self._board_below())
        icons = [*outline.elements(device.controls.strip())]
        if newton.is_asleep:
            screen, icons = Element("asleep", "div", children=[Element("wake", "button", _("Wake"), box=[*SCREEN])]), []
        line = next((each.control for each in device.controls if each.control.takes_text), None)
        return {
            "elements": [screen, Element("strip", "div", "", {"role": "group", "aria-label": _("Icons")}, None, icons)],
            "chief": outline.chief,
            "banner": newton.banner,
            "cursor": self._key_under_cursor(),
            "selection": line and line.selection,
            "language": _("en"),
        }

    def _board_below(self) -> Placed | None:
        """One that a question leaves in view, and may point at."""
        navigator = self._newton.navigator
        below = navigator.visible()[0]
        if below is navigator.top or not navigator.shows_board_of(below) or navigator.top.shows_slip_below:
            return None
        everything = self._newton.layout(below, for_a_reader=True).walk()
        return next((each for each in everything if each.node.role is Role.BOARD), None)

    def _key_under_cursor(self) -> str | None:
        stop = self._device.cursor.rect if self._newton.uses_keys else None
        return next((key for key, placed in self._outline.targets.items() if placed.rect == stop), None)

    def press(self, key: str) -> None:
        device, self._newton.uses_keys = self._device, False
        self._describe()  # the page may be a moment behind
        if self._newton.is_asleep:
            self._newton.slide_switch()
        elif key in self._outline.tools:
            device.pen.tool = self._outline.tools[key]
        elif target := self._outline.targets.get(key):
            device.pen.down(point := device.controls.bring_into_view(target).center)
            device.pen.up(point)

    def focus(self, key: str) -> None:
        """The keys' cursor goes where a screen reader has put the focus."""
        self._describe()
        if target := self._outline.targets.get(key):
            self._device.cursor.move_to(self._device.controls.bring_into_view(target))
            self._newton.uses_keys = self._newton.is_stale = True

    def retype(self, text: str, start: int, end: int) -> None:
        """The page's own line now holds `text`, selected from `start` to `end`. The scene may refuse what is new."""
        for line, rect in (each for each in self._device.controls if each.control.takes_text):
            old = line.state
            head = _alike(old, text)
            tail = _alike(old[head:][::-1], text[head:][::-1])
            line.select(head, len(old) - tail)
            if head < len(old) - tail:
                line.on_key(rect, "backspace", None)
            if new := text[head : len(text) - tail]:
                self._newton.navigator.top.on_text(new)
            line.select(start, end)
            self._newton.is_stale = True
