"""What the icons on the strip open."""
