"""Reading a typed order, and refusing one that is not legal."""
