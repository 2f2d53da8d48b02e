"""The preferences that the device and the desktop follow."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    hold_seconds: float = 0.35
    sound: bool = True
    case: bool = True
    fullscreen: bool = False
    colours: str = "classic"
