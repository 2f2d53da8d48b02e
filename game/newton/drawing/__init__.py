"""The canvas, type, sprites and effects."""
