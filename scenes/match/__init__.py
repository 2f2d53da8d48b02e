"""What every game in progress has: its clock, its panel, Undo, Give Up and Assist."""
