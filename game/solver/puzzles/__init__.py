"""Puzzles with their rays given: composing them, and grading them."""
