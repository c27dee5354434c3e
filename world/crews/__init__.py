"""Crews: membership, following, and their headquarters."""
