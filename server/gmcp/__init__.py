"""GMCP: the game as data, for MUD clients and the play page. docs/clients.md has the messages."""
