"""The solver. The names listed here are the stable interface; the modules are not."""

from .exact import best_shot, deal, survey

__all__ = ["best_shot", "deal", "survey"]
