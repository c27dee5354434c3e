"""Logging in, names, passwords and display settings."""
