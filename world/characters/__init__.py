"""A character in the world: creation, body, inventory, ailments and healing."""
