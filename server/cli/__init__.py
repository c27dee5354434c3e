"""The `street-angels` command."""
