"""GMCP: the game as data, for MUD clients and the play page.

`panels` says what a panel is, `standard`, `fights` and `page` hold them, and `feed` sends those
that have changed. `requests` handles what a client sends. docs/players/clients.md has the messages.
"""
