"""Studying the L game: the study board and the atlas."""
