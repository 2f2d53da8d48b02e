"""Codes, results and links as people pass them on, and reading them back."""
