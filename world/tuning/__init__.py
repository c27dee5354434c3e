"""Tuning the rules against the world: vetting, previews, real usage, and the pages of each."""
