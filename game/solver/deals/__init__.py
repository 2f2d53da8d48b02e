"""New games: fair deals, and the daily."""
