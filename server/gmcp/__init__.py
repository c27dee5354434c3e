"""GMCP: the game as data, for MUD clients and the play page. docs/players/clients.md has the
messages.
"""
