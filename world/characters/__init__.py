"""A character in the world: creation, body, inventory, healing and training."""
