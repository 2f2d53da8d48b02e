"""The board of rays, which play, the sheets, the tutorial and the Sandbox are composed of."""
