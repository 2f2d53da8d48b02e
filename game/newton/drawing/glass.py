"""The Newton's glass: its parts, in its own pixels, and its ink, paper and patterns that stand for grey."""

from enum import Enum

from pygame import Rect

Point = tuple[int, int]

GLASS = Rect(0, 0, 240, 384)  # the screen and the icon strip
SCREEN = Rect(0, 0, 240, 336)
TITLE = Rect(4, 1, 232, 17)
BOARD = Rect(4, 20, 231, 231)
PANEL = Rect(0, 254, 240, 61)
STATUS = Rect(0, 317, 240, 19)
STRIP = Rect(0, 336, 240, 48)


Colour = tuple[int, int, int]

# Everything is drawn in these two. Another pair is swapped in only on the way to the window.
INK: Colour = (34, 40, 31)
PAPER: Colour = (178, 188, 160)
DARK = "dark"
PALETTES: dict[str, tuple[Colour, Colour]] = {
    "classic": (INK, PAPER),
    "contrast": ((0, 0, 0), (255, 255, 255)),
    "backlit": ((6, 38, 34), (122, 232, 196)),
    DARK: ((226, 232, 208), (16, 19, 16)),
}


class Grey(Enum):
    """Rows of an 8 by 8 pattern, repeated downward."""

    TRACE = (0x80, 0x00, 0x08, 0x00)
    FAINT = (0x88, 0x00, 0x22, 0x00)
    LIGHT = (0x88, 0x22)
    MIDDLE = (0xAA, 0x55)
    DARK = (0x77, 0xDD)
    HATCH = (0x88, 0x44, 0x22, 0x11)
