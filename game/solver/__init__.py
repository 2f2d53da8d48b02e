"""The solver. The names listed here are the stable interface; the modules are not."""

from .exact import best_shot, deal, explain, survey
from .ltable import evaluate

__all__ = ["best_shot", "deal", "evaluate", "explain", "survey"]
