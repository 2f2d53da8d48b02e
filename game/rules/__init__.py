"""The rules of the games. The names listed here are the stable interface; the modules are not."""

from .codes.parsing import parse_code
from .grid import Cell, Layout, Port
from .lgame.position import LPosition
from .puzzle import Puzzle, Setup
from .rays import BLACK_BOX, RICOCHET, Outcome

__all__ = ["BLACK_BOX", "RICOCHET", "Cell", "LPosition", "Layout", "Outcome", "Port", "Puzzle", "Setup", "parse_code"]
