"""Fights in the world: starting one, its kind, its deadlines, its outcome and its rewards."""
