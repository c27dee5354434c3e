"""Making an area's document into live rooms, exits and NPCs, and keeping them in sync."""
