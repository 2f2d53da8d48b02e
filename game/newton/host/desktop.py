"""The desktop's services: its clipboard, its languages and its downloads."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path

import pygame

from ..ui.services import Offer


class SystemClipboard:
    def copy(self, text: str, on_done: Callable[[bool], object]) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            on_done(False)
        else:
            on_done(True)

    def paste(self, on_text: Callable[[str | None], object]) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        on_text(text)


def system_locales() -> list[str]:
    """The most wanted first. SDL asks Windows and macOS, but on Linux it overlooks LC_ALL."""
    asked = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if asked:
        return asked.split(":")
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def offer_of(path: Path) -> Offer:
    size = 0
    with suppress(OSError):  # opening it will say why
        size = path.stat().st_size
    return Offer(path.name, size, lambda: path.open("rb"))


class Downloads:
    @cached_property
    def folder(self) -> Path:
        import platformdirs

        return platformdirs.user_downloads_path()

    @property
    def place(self) -> str:
        return str(self.folder)

    def put_out(self, name: str, data: bytes) -> str:
        """Write a file, under a name that is free."""
        self.folder.mkdir(parents=True, exist_ok=True)
        wanted = self.folder / name
        names = (wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted for number in count(1))
        path = next(each for each in names if not each.exists())
        try:
            path.write_bytes(data)
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return path.name

    def show(self, name: str, html: bytes) -> tuple[str, bool]:
        import webbrowser

        name = self.put_out(name, html)
        if getattr(sys, "frozen", False):  # or the browser would load the executable's libraries
            os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        os.environ.pop("TERM", None)  # or a browser for the terminal would be tried, and waited for
        return name, webbrowser.open((self.folder / name).as_uri())

    def ask_for_backups(self, on_offers: Callable[[Sequence[Offer]], object]) -> None:
        zips = [path for path in self.folder.glob("*.[zZ][iI][pP]") if "newton" in path.name.lower() and path.is_file()]
        on_offers([offer_of(path) for path in sorted(zips, key=lambda path: path.stat().st_mtime, reverse=True)])
