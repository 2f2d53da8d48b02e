"""The rules, the solver, the saves, the player and the device."""

__version__ = "1.6.0"
