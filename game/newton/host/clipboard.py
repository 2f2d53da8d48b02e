"""The desktop's clipboard."""

import pygame


class SystemClipboard:
    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def paste(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""
