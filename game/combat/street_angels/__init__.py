"""Larry D. Hols's combat rules, behind the RuleSet protocol."""

from game.combat.street_angels.rules import StreetAngels

__all__ = ["StreetAngels"]
