"""What the page does for the Newton, and the services that are made of that."""

from collections.abc import Callable, Sequence
from typing import Protocol

import pygame

from ...ui.services import Offer


class Page(Protocol):
    """`web/page.js` implements this. What it can't answer at once, it answers with an event for `Tab`."""

    def draw(self, rgba: bytes) -> None: ...
    def describe(self, json: str) -> None: ...
    def say(self, text: str) -> None: ...
    def dress(self, title: str, wants_case: bool, is_asleep: bool) -> None: ...
    def play(self, samples: bytes, rate: int) -> None: ...
    def vibrate(self) -> None: ...
    def fill_screen(self, is_wanted: bool) -> None: ...
    def keep_awake(self, is_wanted: bool) -> None: ...
    def keep_history(self, depth: int) -> None:
        """Let Back be pressed so many times before it leaves the site."""

    def keep_key(self) -> None:
        """Keep the key that is being handled from the browser."""

    def set_type(self, text: str, size: int) -> str:
        """Draw a text in the browser's fonts, and give its pixels as RGBA, in hexadecimal."""

    def copy(self, text: str) -> None: ...
    def paste(self) -> None: ...
    def can_share(self, name: str) -> bool:
        """A file of this name or, with no name, a text."""

    def share(self, text: str) -> None: ...
    def share_file(self, name: str, data: bytes) -> None: ...
    def has_own_keyboard(self) -> bool: ...
    def raise_keyboard(self) -> None: ...
    def download(self, name: str, data: bytes) -> None: ...
    def open_page(self, html: bytes) -> bool: ...
    def pick_file(self) -> None: ...
    def remember(self, json: str) -> None:
        """For this tab alone, until it is closed."""

    def recall(self) -> str: ...
    def exchange(self, json: str) -> None: ...
    def keep_file(self, path: str, data: bytes, in_place_of: list[tuple[str, bytes]]) -> None: ...


def set_in_browser_type(page: Page, text: str, size: int) -> pygame.Surface | None:
    pixels = bytes.fromhex(page.set_type(text, size))
    return pygame.image.frombytes(pixels, (len(pixels) // 4 // size, size), "RGBA") if pixels else None


class PageClipboard:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.on_copied: Callable[[bool], object] = lambda is_copied: None
        self.on_pasted: Callable[[str | None], object] = lambda text: None
        self.in_hand: str | None = None  # Ctrl+V brings its text along, and so needs no permission

    def copy(self, text: str, on_done: Callable[[bool], object]) -> None:
        self.on_copied = on_done
        self._page.copy(text)

    def paste(self, on_text: Callable[[str | None], object]) -> None:
        if self.in_hand is None:
            self.on_pasted = on_text
            self._page.paste()
        else:
            on_text(self.in_hand)


class PageShareSheet:
    def __init__(self, page: Page) -> None:
        self._page = page

    def send(self, text: str) -> None:
        self._page.share(text)

    def takes(self, name: str) -> bool:
        return self._page.can_share(name)

    def send_file(self, name: str, data: bytes) -> None:
        self._page.share_file(name, data)


class PageTray:
    place = ""

    def __init__(self, page: Page) -> None:
        self._page = page

    def put_out(self, name: str, data: bytes) -> str:
        self._page.download(name, data)
        return name

    def show(self, name: str, html: bytes) -> tuple[str, bool]:
        """A browser may block a new tab that doesn't come at a tap."""
        return name, bool(self._page.open_page(html))

    def ask_for_backups(self, on_offers: Callable[[Sequence[Offer]], object]) -> None:
        """The browser's own picker does the choosing, and the file arrives as a dropped one does."""
        self._page.pick_file()
