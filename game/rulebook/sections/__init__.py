"""The schema of each section of the rule book, named as its file in `data/` is."""
