"""A Newton in a fake page, over fake storage. Its tabs tell each other of changes as web/tabs.js has them do."""

import json
from collections import defaultdict
from itertools import starmap

import pygame

from game.newton.host.browser.outline import Element
from game.newton.host.browser.reader import Reader
from game.newton.host.clock import FakeClock
from tests.driver import Driver
from tests.helpers.storage import Storage
from web.start import wire

ADDRESS = "https://example.org/newton/"


class FakePage:
    """Notes each call, under its name."""

    def __init__(self, remembered=""):
        self.calls, self.recall = defaultdict(list), lambda: remembered

    def has_own_keyboard(self):
        return False

    def set_type(self, text, size):
        return ""

    def draw(self, *values):
        """Only the latest picture is kept, since they are large."""
        self.calls["draw"][-1:] = [(), values] if self.calls["draw"] else [values]

    def __getattr__(self, name):
        return lambda *values: self.calls[name].append(values)


def outline_of(newton):
    """What a page would be told of any driver's screen."""
    Reader(newton.device, page := FakePage()).follow(is_after_the_pen=False, is_urgent=True)
    return page.calls["describe"][0][0]


def elements_in(described):
    for element in starmap(Element, described):
        yield element
        yield from elements_in(element.children)


class Browser(Driver):
    """Its mouse is a finger on the page."""

    def __init__(self, storage=None, locales=("en",), clock=None, remembered=""):
        self.storage, self.clock, page = storage or Storage(), clock or FakeClock(), FakePage(remembered)
        self.calls, self.is_slow, self._has_news = page.calls, False, False
        self.storage.tabs.append(self)
        self.tab, parts = wire(page, self.storage.exchange(), self.storage.files, locales, ADDRESS, self.clock)
        self.watch(parts)

    def event(self, *event):
        """While it `is_slow`, the storage gives no answer."""
        if self._has_news:
            self._has_news = False
            self.event("look")
        seconds = self.tab.handle(*event)
        while self.calls["exchange"] and not self.is_slow:
            before, answer = self.storage.version, self.storage.exchange(*self.calls["exchange"].pop(0))
            for other in self.storage.tabs:
                other._has_news |= other is not self and self.storage.version > before
            self.tab.handle("exchanged", answer)
        while self.calls["keep_file"]:
            self.storage.keep_file(*self.calls["keep_file"].pop(0))
        return seconds

    def reloaded(self):
        self.event("leaving")
        self.storage.tabs.remove(self)
        return Browser(self.storage, clock=self.clock, remembered=self.calls["remember"][-1][0])

    def frame(self):
        self.event("tick")
        assert not self.canvas.overflows

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.clock.advance(0.1)
            self.frame()

    def down(self, point, pointer=1, kind="touch", button=0):
        self.event("down", pointer, kind, button, point[0] + 0.5, point[1] + 0.5)

    def move(self, point, pointer=1):
        self.event("move", pointer, [point])

    def up(self, point, pointer=1):
        self.event("up", pointer, *point)

    def strike(self, key, code="", has_ctrl=False, is_repeat=False):
        self.event("keydown", key, code, has_ctrl, False, is_repeat)
        self.event("keyup", code)
        self.wait(0.5)

    @property
    def shown(self):
        return pygame.image.frombytes(self.calls["draw"][-1][0], (240, 384), "RGBA")


class Unsighted(Browser):
    """It has only what the page is told."""

    @property
    def told(self):
        self.wait(0.6)
        return json.loads(self.calls["describe"][-1][0])

    @property
    def focused(self):
        told = self.told
        return next(each.text for each in elements_in(told["elements"]) if each.key == told["cursor"])

    def named(self, start):
        elements = elements_in(self.told["elements"])
        return next(each for each in elements if each.tag == "button" and each.text.startswith(start))

    def heard(self):
        """Since this was last asked."""
        self.wait(0.6)
        return " ".join(text for (text,) in self.calls.pop("say", ()))

    def use(self, *starts):
        """Says what was heard at the last."""
        for start in starts:
            self.heard()
            self.event("press", self.named(start).key)
        return self.heard()

    def keys(self, *names):
        for name in names:
            self.heard()
            self.event("keydown", name.removeprefix("Shift+"), "", False, name.startswith("Shift+"), False)
            self.event("keyup", "")
        return self.heard()

    def read(self, letter):
        self.heard()
        self.event("read", letter)
        return self.heard()

    @property
    def caption(self):
        region = next(each for each in elements_in(self.told["elements"]) if each.key.startswith("caption"))
        return [each.text for each in elements_in(region.children)]
