"""Taps, holds and gestures."""
