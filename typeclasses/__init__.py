"""The typeclasses: accounts, characters, NPCs, rooms, exits and the combat script."""
