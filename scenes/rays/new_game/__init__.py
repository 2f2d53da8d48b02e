"""Choosing the next board, and dealing it."""
