"""Help pages for these rules, made from the rule book."""
