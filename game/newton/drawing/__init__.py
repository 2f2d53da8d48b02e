"""The canvas, type, sprites and effects."""

from .assets import Font
from .canvas import Canvas
from .colours import INK, PAPER, Grey
from .regions import BOARD, PANEL, SCREEN, STATUS, TITLE, Point
