"""The L game."""
