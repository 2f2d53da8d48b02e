"""Teach Me: one path of lessons, puzzles and games. Its words and boards are in assets/courses/."""
