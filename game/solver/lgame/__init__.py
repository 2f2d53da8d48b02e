"""The L game, solved."""
