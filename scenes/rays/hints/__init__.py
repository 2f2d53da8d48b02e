"""Assist for the games of rays, and the pictures with which it and Review give reasons."""
