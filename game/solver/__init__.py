"""The solver. The names listed here are the stable interface; the modules are not."""

from .exact import best_shot, compose, deal, explain, survey
from .lgame.table import evaluate

__all__ = ["best_shot", "compose", "deal", "evaluate", "explain", "survey"]
