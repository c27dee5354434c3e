"""Commands for a character: inventory, healing, training and career."""
