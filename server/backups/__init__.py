"""Backups: the file, the folder of them, restoring one, and taking them unasked."""
