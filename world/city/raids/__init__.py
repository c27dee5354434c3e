"""Raids: private copies of a hideout, each ended by the arrest of its boss."""
