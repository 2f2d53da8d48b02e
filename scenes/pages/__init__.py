"""Scenes of several pages, and the help sheets."""
