"""Calculations that change nothing: ratings, penalties, damage and what is legal."""
