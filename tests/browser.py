"""A Newton in a fake page, over fake storage that its tabs take turns at as web/turns.js has them."""

from collections import defaultdict
from itertools import starmap

import pygame

from game.newton.host.browser.outline import Element
from game.newton.host.browser.reader import Reader
from game.newton.host.clock import FakeClock
from tests.driver import Driver
from web.start import wire

ADDRESS = "https://example.org/newton/"


class FakePage:
    """Notes each call, under its name."""

    def __init__(self):
        self.calls = defaultdict(list)

    def set_type(self, text, size):
        return ""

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


class Storage:
    def __init__(self, files=()):
        self.files, self.whose_turn = dict(files), None


class Browser(Driver):
    """Its mouse is a finger on the page."""

    def __init__(self, stored=(), locales=("en",), clock=None):
        """`stored` is the files, or a Storage to share."""
        self.storage = stored if isinstance(stored, Storage) else Storage(stored)
        self.clock, page, self.error = clock or FakeClock(), FakePage(), ""
        self.calls = page.calls
        self.tab, parts = wire(page, self._take_turn(), locales, ADDRESS, self.clock)
        self.watch(parts)

    @property
    def stored(self):
        return self.storage.files

    def _take_turn(self):
        if other := self.storage.whose_turn:
            other.event("behind")
        self.storage.whose_turn = self
        return self.stored

    def attend(self):
        if self.storage.whose_turn is not self:
            self.event("read", self._take_turn())

    def event(self, *event):
        seconds = self.tab.handle(*event)
        while self.calls["store"]:
            number, paths, contents = self.calls["store"].pop(0)
            assert self.storage.whose_turn is self
            changed = self.stored | ({} if self.error else dict(zip(paths, contents, strict=True)))
            self.storage.files = {path: data for path, data in changed.items() if data is not None}
            self.tab.handle("stored", number, self.error)
        return seconds

    def frame(self):
        self._lines = []
        self.event("tick")
        assert not self.canvas.overflows

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.clock.advance(0.1)
            self.frame()

    def down(self, point, pointer=1, kind="touch", button=0):
        self.attend()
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
