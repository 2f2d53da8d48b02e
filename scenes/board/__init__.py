"""The board of rays, which Black Box, Ricochet and the Sandbox share."""
