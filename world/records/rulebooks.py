"""Rule books by number. A fight keeps the one that it began with, through any upgrade."""

import hashlib
from functools import cache
from typing import Any

from game.rulebook import shipped, stored
from game.ruleset import AnyRuleSet
from game.rulesets import DEFAULT, rule_set
from world.records.models import RuleBookVersion


@cache
def live_version() -> int:
    """The number of the book that new fights use. Shipped data not seen before gets the next."""
    book = shipped()
    digest = hashlib.sha256(book.model_dump_json().encode()).hexdigest()
    row = {"book": book.model_dump(mode="json")}
    return int(RuleBookVersion.objects.get_or_create(digest=digest, defaults=row)[0].pk)


def live_book() -> dict[str, Any]:
    """As plain JSON values."""
    return dict(RuleBookVersion.objects.get(pk=live_version()).book)


def live_rules() -> AnyRuleSet:
    return rules_of(DEFAULT, live_version())


@cache
def rules_of(name: str, version: int) -> AnyRuleSet:
    return rule_set(name, stored(RuleBookVersion.objects.get(pk=version).book))
