"""Playing the L game: its start screen, a game, its puzzles, its review and its records."""
