"""The rule sets that a fight may be run under."""

from collections.abc import Callable, Mapping

from game.combat.mystic_earth import MysticEarth
from game.combat.protocol import AnyRuleSet
from game.combat.sccs import Sccs
from game.combat.solar_blades import SolarBlades
from game.combat.street_angels import StreetAngels
from game.documents.schema import require
from game.rulebook import RuleBook, shipped

DEFAULT = StreetAngels.name
RULE_SETS: Mapping[str, Callable[[RuleBook], AnyRuleSet]] = {
    one.name: one for one in (StreetAngels, SolarBlades, Sccs, MysticEarth)
}


def rule_set(name: str = DEFAULT, book: RuleBook | None = None) -> AnyRuleSet:
    """The named rules, reading their figures from `book` or else from the shipped one."""
    require(name, RULE_SETS, "rule set", "ruleset")
    return RULE_SETS[name](book or shipped())
