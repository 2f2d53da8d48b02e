"""How figures, dates and refusals are put to the player."""
