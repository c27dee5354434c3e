"""A round in order: declarations, initiative, resolution and upkeep."""
