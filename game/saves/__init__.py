"""How all that is kept is written down, in every version. docs/formats.md describes it."""
