"""All that lasts: the preferences, the records, and each game's round with its clock. It alone saves."""
