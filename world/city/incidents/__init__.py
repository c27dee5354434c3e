"""Street crimes: what kinds there are, when one breaks out, and how it ends."""
