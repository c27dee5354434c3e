"""The `help` command and its topics."""
