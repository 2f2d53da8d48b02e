"""What the device and the desktop follow."""

from typing import NamedTuple


class Settings(NamedTuple):
    hold_seconds: float = 0.35
    sound: bool = True
    case: bool = True
    fullscreen: bool = False
    colours: str = "classic"
    title: str = ""  # of the window
    bold: bool = False
    still: bool = False
    numbers: bool = False
