"""A game of rays in Names."""
