"""Stored rule books, the editions that have been live, and admins' drafts of the next."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypedDict

from game.combat.protocol import AnyRuleSet
from game.combat.registry import DEFAULT, RULE_SETS, rule_set
from game.rulebook import RuleBook, shipped
from game.tuning import diff
from game.tuning.drafts import RuleChanges
from world.records.models import RuleBookVersion, RuleDraft, RuleEdition
from world.runtime import clock
from world.runtime.live_state import Store

FIRST_REASON = "The rules as they were shipped."
BOOKS_IN_MEMORY = 12


class Edit(TypedDict):
    """One change, in words. A new entry `was` nothing."""

    key: str
    was: str
    now: str
    meaning: str


@Store
def live_version() -> int:
    """Return the id of the book that new fights use."""
    return int(latest().book_id)


def live_rules(name: str = DEFAULT) -> AnyRuleSet:
    """Return a rule set with the live book. `live_rules().book` is that book."""
    return rules_of(name, live_version())


def rules_of(name: str, version: int) -> AnyRuleSet:
    """Return a rule set with one stored book."""
    return rule_sets(version)[name]


@lru_cache(maxsize=BOOKS_IN_MEMORY)
def rule_sets(version: int) -> Mapping[str, AnyRuleSet]:
    """Return every rule set, by name, with one stored book."""
    book = RuleBook.model_validate(RuleBookVersion.objects.get(pk=version).book)
    return {name: rule_set(name, book) for name in RULE_SETS}


def store(book: RuleBook) -> int:
    """Return the id of a book, storing it first if it is new."""
    digest = hashlib.sha256(book.model_dump_json().encode()).hexdigest()
    found = RuleBookVersion.objects.filter(digest=digest).values_list("pk", flat=True).first()
    return int(found or RuleBookVersion.objects.create(digest=digest, book=book.plain).pk)


def latest() -> RuleEdition:
    """Return the live edition. In a new game that is the shipped book, which it stores."""
    edition: RuleEdition | None = RuleEdition.objects.last()
    return edition or add_edition(shipped(), "", FIRST_REASON, [])


def add_edition(book: RuleBook, by: str, reason: str, edits: Sequence[Any]) -> RuleEdition:
    """Store a book as the next edition, which is live from then on."""
    edition: RuleEdition = RuleEdition.objects.create(
        number=RuleEdition.objects.count() + 1,
        book_id=store(book),
        changes=diff.between(shipped(), book),
        edits=edits,
        by=by,
        reason=reason,
        made=clock.now(),
    )
    live_version.discard()
    return edition


def draft_of(account_id: int) -> RuleChanges:
    row = RuleDraft.objects.filter(pk=account_id).first()
    return RuleChanges(row.changes, row.seen) if row else RuleChanges()


def save_draft(account_id: int, draft: RuleChanges) -> None:
    row = {"changes": draft.changes, "seen": draft.seen}
    RuleDraft.objects.update_or_create(pk=account_id, defaults=row)


def others_drafts(account_id: int) -> dict[str, RuleChanges]:
    """Return every other admin's changes that are not yet live, by their name."""
    rows = RuleDraft.objects.exclude(pk=account_id).order_by("pk")
    named = rows.values_list("account__username", "changes", "seen")
    return {name: RuleChanges(made, seen) for name, made, seen in named if made}
