"""Everything that the Newton shows: the apps, and what they share."""
