"""An admin's changes, before they are live."""

from dataclasses import dataclass, field
from typing import Any

from game.rulebook import RuleBook
from game.tuning import diff, keys
from game.tuning.diff import Changes


@dataclass(frozen=True)
class RuleChanges:
    """A draft of changes to the rule book, by dotted key.

    `seen` has the live value that each was made against, or None for a new entry. Where the live
    one is no longer that, someone else has changed it since.
    """

    changes: Changes = field(default_factory=dict)
    seen: Changes = field(default_factory=dict)

    def book(self, live: RuleBook) -> RuleBook:
        """Return the live book with these changes. Raise a Problem if they no longer fit it."""
        return live.changed(self.changes)

    def towards(self, live: RuleBook, before: RuleBook, after: RuleBook) -> "RuleChanges":
        """Return the draft with the edit that turned its book from `before` into `after`."""
        made, seen = dict(self.changes), dict(self.seen)
        for edited in diff.between(before, after):
            key = next((one for one in made if diff.within(edited, one)), edited)
            made[key] = keys.value_at(after, key)
            seen.setdefault(key, keys.value_at(live, key))
        return RuleChanges(made, seen).over(live)

    def over(self, live: RuleBook) -> "RuleChanges":
        """Return the draft without what the live book has already."""
        return self.without([k for k, v in self.changes.items() if keys.value_at(live, k) == v])

    def under(self, group: str) -> list[str]:
        """Return the keys of the changes under `group`, or all of them for ""."""
        return [key for key in self.changes if not group or diff.within(key, group)]

    def without(self, dropped: list[str]) -> "RuleChanges":
        kept = [key for key in self.changes if key not in dropped]
        return RuleChanges({k: self.changes[k] for k in kept}, {k: self.seen[k] for k in kept})

    def conflicts(self, live: RuleBook) -> dict[str, Any]:
        """Return each key that someone else has changed since, with its live value."""
        now = {key: keys.value_at(live, key) for key in self.changes}
        return {key: value for key, value in now.items() if value != self.seen[key]}

    def insisting(self, live: RuleBook, on: list[str]) -> "RuleChanges":
        """Return the draft with these keys no longer in conflict, so that it overwrites them."""
        return RuleChanges(
            self.changes, {**self.seen, **{key: keys.value_at(live, key) for key in on}}
        )
