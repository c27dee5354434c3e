"""The admins' commands."""
