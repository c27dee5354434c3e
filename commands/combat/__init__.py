"""Commands for fighting: orders, policies and replays."""
