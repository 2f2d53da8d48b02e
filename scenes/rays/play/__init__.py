"""A round in play, and its result."""
