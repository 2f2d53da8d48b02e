"""The L game. What playing and studying share is here: the board, a turn, and their words."""
