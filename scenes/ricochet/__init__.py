"""Ricochet."""
