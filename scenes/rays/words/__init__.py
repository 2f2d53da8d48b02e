"""What is said of each kind of round, and of how it went."""
