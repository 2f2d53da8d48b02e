"""Playing the L game: its home, a game, its puzzles, its review and its records."""
