"""Blueprints: data from which a different area is made for each seed."""
