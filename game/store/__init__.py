"""Where all that is kept lives, as records that change in transactions. docs/code.md has the design."""
