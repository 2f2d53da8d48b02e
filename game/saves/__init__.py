"""Versioned, atomic files in the player's data folder. docs/formats.md describes them."""
