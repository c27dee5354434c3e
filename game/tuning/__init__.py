"""Changing the rule book: its values by key, drafts of changes to them, and files of those."""
