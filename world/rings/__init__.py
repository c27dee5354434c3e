"""Bouts under the other rule sets: prizefights, the queue for a ring, and the ladders."""
