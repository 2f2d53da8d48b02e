"""The desktop's clipboard."""

from collections.abc import Callable

import pygame


class SystemClipboard:
    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def paste(self, on_text: Callable[[str], object]) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            text = ""
        on_text(text)
