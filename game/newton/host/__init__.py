"""All that touches the desktop."""
