"""A run against the clock on the wall, with people watching and playing."""
