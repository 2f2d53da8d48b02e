"""Five techniques that a person can follow, each settling some squares from a few markers."""
