"""Parts that every game is built from."""
