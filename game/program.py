"""The program's name and assets, and how it speaks where it has no screen."""

import sys
from pathlib import Path
from typing import Any, NoReturn

NAME = "newton-blackbox"
ASSETS = Path(__file__).resolve().parent.parent / "assets"
LANGUAGES = ASSETS / "languages"


def show(text: str, stream: Any) -> None:
    """A windowed build on Windows has nowhere to print, so it opens a box instead."""
    if stream:
        stream.write(text)
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, NAME, 0)


def fail(message: str) -> NoReturn:
    show(f"{NAME}: {' '.join(message.split())}\n", sys.stderr)
    raise SystemExit(2)
