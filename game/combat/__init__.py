"""Fights: the RuleSet protocol, the registry of rule sets, and a package for each."""
