"""Larry D. Hols's combat rules, behind the RuleSet protocol."""

from game.street_angels.rules import StreetAngels

__all__ = ["StreetAngels"]
