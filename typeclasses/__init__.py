"""What is alive: accounts, characters, NPCs, rooms, exits and fights."""
