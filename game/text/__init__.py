"""Output as data (views and controls), English grammar, name matching and Refusal."""
