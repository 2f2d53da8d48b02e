"""Dates, numbers and reasons, as the player reads them."""
