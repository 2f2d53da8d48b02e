"""Finding and counting the layouts that fit some markers."""
