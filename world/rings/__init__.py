"""Friendly bouts: sparring, prizefights, the queue for a ring, and the ladders."""
