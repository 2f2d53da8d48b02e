"""The screens that Black Box and Ricochet share."""
