"""A match for two at one Newton."""
