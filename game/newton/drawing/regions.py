"""The parts of the Newton's glass, in its own pixels."""

from pygame import Rect

Point = tuple[int, int]

GLASS = Rect(0, 0, 240, 384)  # the screen and the icon strip
SCREEN = Rect(0, 0, 240, 336)
TITLE = Rect(4, 1, 232, 17)
BOARD = Rect(4, 20, 231, 231)
PANEL = Rect(0, 254, 240, 61)
STATUS = Rect(0, 317, 240, 19)
STRIP = Rect(0, 336, 240, 48)
