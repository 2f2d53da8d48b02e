"""What each key of a real keyboard is called here, whatever its layout."""

import sys

import pygame
from pygame import Event

# In the order of their scancodes, which tell a key's place.
_PLACES = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", start=pygame.KSCAN_A))
_KEYPAD_ARROWS = {
    "[1]": "end",
    "[2]": "down",
    "[3]": "pagedown",
    "[4]": "left",
    "[5]": "",
    "[6]": "right",
    "[7]": "home",
    "[8]": "up",
    "[9]": "pageup",
    "[0]": "",
    "[.]": "delete",
}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)


def key_name(event: Event) -> str:
    """A name such as `a`, `pageup`, `shift+tab` or `ctrl+v`, or "" for a key that means nothing here.

    A letter that is not Latin takes the name of its place. Command counts as Control, and Alt is the desktop's.
    """
    name = _bare_name(event)
    if not name or event.scancode in _MODIFIERS or event.mod & pygame.KMOD_ALT:
        return ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+shift+{name}" if event.mod & pygame.KMOD_SHIFT and name == "z" else f"ctrl+{name}"
    return f"shift+{name}" if event.mod & pygame.KMOD_SHIFT and name == "tab" else name


def _bare_name(event: Event) -> str:
    name = pygame.key.name(event.key).replace(" ", "")
    if name in ("[-]", "[+]"):
        return name[1]
    if name in _KEYPAD_ARROWS:
        gives_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no NumLock
        return name[1] if gives_digits else _KEYPAD_ARROWS[name]
    return name if name and name.isascii() else _PLACES.get(event.scancode, "")
