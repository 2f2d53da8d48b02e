"""The noises that a scene can ask for."""

from enum import Enum, auto


class Sound(Enum):
    CLICK = auto()
    POOF = auto()
    CRUMPLE = auto()
    FLIP = auto()
    HIT = auto()
    REFLECT = auto()
    EXIT = auto()
    WIN = auto()
