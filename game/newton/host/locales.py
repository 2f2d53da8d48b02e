"""The languages that the desktop asks for."""

import os

import pygame


def system_locales() -> list[str]:
    """The most wanted first. SDL asks Windows and macOS, but on Linux it overlooks LC_ALL."""
    asked = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if asked:
        return asked.split(":")
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
