"""Help pages about characters, made from the rule book."""
