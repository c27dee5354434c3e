"""Turning a round's events into prose, and into the breakdown that `why` shows."""
