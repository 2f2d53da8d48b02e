"""What any game may use."""
