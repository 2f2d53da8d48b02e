"""Keeps the page's elements in step with the screen, and does what a screen reader or a phone's keyboard asks."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import takewhile
from operator import eq

from ...device.device import Device
from ...drawing.glass import SCREEN
from ...ui.language import _
from ...ui.nodes import Node
from .aloud import Aloud
from .outline import Element, Outline, caption_of, toolbar
from .page import Page
from .voice import Voice

_AFTER_THE_PEN_SECONDS = 0.08  # so that its answer is seen first
_APART_SECONDS = 0.5  # for what changes by itself
_aloud_in = cache(Aloud)


def _alike(one: str, other: str) -> int:
    """For how many characters they start the same."""
    return len([*takewhile(bool, map(eq, one, other))])


class Reader:
    def __init__(self, device: Device, page: Page) -> None:
        self._device, self._newton, self._page = device, device.newton, page
        self._voice, self._told, self._answer = Voice(device.newton), "", ""
        self._has_changed, self._due = True, self._newton.clock.seconds() + _APART_SECONDS  # the records come first

    @property
    def _aloud(self) -> Aloud:
        return _aloud_in(self._newton.canvas.assets, _("en"), self._page.has_own_keyboard())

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
            if not self._newton.is_asleep:
                self._say(self._voice.news(self._outline, self._under_cursor))

    def _say(self, lines: Iterable[str]) -> None:
        if said := " ".join(filter(None, map(self._aloud.sentence, lines))):
            self._answer = said
            self._page.say(said)

    def read(self, letter: str) -> None:
        """What Shift and a letter ask for: this row, this column, the markers, the keys, or the last answer again."""
        board, here, lines = self._newton.board, self._device.cursor.rect.center, [self._answer]
        if letter == "k":
            keys = self._newton.canvas.assets.data("sheets/keys.json")["guide"]
            lines = [f"{_(key)}: {_(use)}" for key, use in keys.items()]
        elif letter == "m":
            lines = [*caption_of(board)]
        elif letter != "a":
            way = letter == "r"
            names = [each.name for each in board.squares() if each.at and each.at.center[way] == here[way]]
            lines = [*board.tell(fact for fact in board.facts() if fact.place in names)]
        self._say(lines or [_("Nothing there.")])

    def _describe(self) -> dict[str, object]:
        device, newton = self._device, self._newton
        outline = self._outline = Outline(device.pen.tool, device.cursor.square, self._aloud)
        screen = outline.screen(str(id(newton.navigator.top)), newton.description())
        icons = [*outline.elements(device.controls.strip())]
        if newton.is_asleep:
            screen, icons = Element("asleep", "div", children=[Element("wake", "button", _("Wake"), box=[*SCREEN])]), []
        line = next((each.control for each in device.controls if each.control.takes_text), None)
        stop = device.cursor.rect
        under = ((key, node) for key, (node, rect, _children) in outline.targets.items() if rect == stop)
        cursor, self._under_cursor = next(under, ("", Node()))
        return {
            "elements": [screen, toolbar("strip", icons, {"aria-label": _("Icons")})],
            "cursor": "wake" if newton.is_asleep else cursor,
            "usesKeys": newton.uses_keys,
            "selection": line and line.selection,
            "language": _("en"),
        }

    def press(self, key: str, is_held: bool = False) -> None:
        self._describe()  # the page may be a moment behind
        pen = self._device.pen
        if self._newton.is_asleep:
            self._newton.slide_switch()
        elif key in self._outline.tools:
            pen.tool = self._outline.tools[key]
        elif self._go_to(key):
            pen.down(point := self._device.cursor.rect.center, is_held)
            pen.up(point)

    def focus(self, key: str) -> None:
        """The keys' cursor goes where a screen reader, or Tab, has put the focus."""
        self._describe()
        self._newton.uses_keys = self._device.keyboard.is_aimed = self._go_to(key)
        self._newton.is_stale = True

    def _go_to(self, key: str) -> bool:
        if target := self._outline.targets.get(key):
            self._device.cursor.move_to(self._device.controls.bring_into_view(target))
        return bool(target)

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
