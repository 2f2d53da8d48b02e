"""The desktop's clipboard."""

from collections.abc import Callable

import pygame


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
