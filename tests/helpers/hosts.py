"""Several copies of the Newton on one set of saves, which can fill up."""

import sqlite3
from pathlib import Path

import pygame

from game.newton.host.clock import FakeClock
from game.store.database import Database, _changed_at
from tests.driver import Driver
from tests.helpers.browser import Browser
from tests.helpers.storage import FULL, Storage


class _Disk(Database):
    def __init__(self, host):
        super().__init__(host.folder)
        self._host = host

    def _connect(self):
        """These copies are killed only between commits, so they needn't wait for the disk."""
        database = super()._connect()
        database.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY")
        return database

    def exchange(self, *question):
        """Nor is their file ever replaced, so they needn't connect again whenever it has changed."""
        self._seen = _changed_at(self._path)
        super().exchange(*question)

    def _commit(self, *change):
        if self._host.is_full:
            raise sqlite3.OperationalError("database or disk is full")
        super()._commit(*change)


class Desktop:
    def __init__(self, folder):
        self.folder, self.clock, self.is_full = folder, FakeClock(), False

    def store(self):
        return _Disk(self)

    def open(self, code=None):
        return Driver(self, *(["--code", code] if code else []), clock=self.clock)

    def fill(self, is_full):
        self.is_full = is_full

    def leave(self, window):
        window.power_off()

    def turn_to(self, window):
        window.send(pygame.KEYDOWN, key=pygame.K_LSHIFT, scancode=pygame.KSCAN_LSHIFT, mod=0)
        window.wait(0.5)

    def put_files(self, files):
        for path, data in files.items():
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_bytes(data)

    @property
    def files(self):
        paths = filter(Path.is_file, self.folder.rglob("*"))
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths if path.suffix != ".db"}


class Tabs:
    def __init__(self, _folder=None):
        self.storage, self.clock = Storage(), FakeClock()
        self.store, self.put_files = self.storage.store, lambda files: self.storage.files.update(files)

    def open(self, code=None):
        tab = Browser(self.storage, clock=self.clock)
        if code:
            tab.event("link", code)
        return tab

    def fill(self, is_full):
        self.storage.error = FULL * is_full

    def leave(self, tab):
        tab.event("leaving")

    def turn_to(self, tab):
        tab.event("look")
        tab.wait(0.5)

    @property
    def files(self):
        return dict(self.storage.files)
