"""The L game's rules."""
