"""The device: screen, pen, widgets, sound and a stack of scenes. It knows no game."""
