"""The canvas, type, sprites and effects."""

from .assets import Font
from .canvas import Canvas
from .glass import BOARD, INK, PANEL, PAPER, SCREEN, STATUS, TITLE, Grey, Point
