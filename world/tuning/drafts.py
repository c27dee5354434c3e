"""An admin's draft of the rules: editing it, and making it live."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from django.db import transaction
from evennia.objects.models import ObjectDB

from game.documents.schema import Problem
from game.rulebook import RuleBook, shipped
from game.text.controls import Button, Control, Controls, Entry, stamp_of
from game.text.english import capital, counted, listed
from game.text.refusal import Refusal
from game.text.views import Line, Tone, View
from game.tuning import diff, files, keys, playability, values
from game.tuning.diff import Changes
from game.tuning.drafts import RuleChanges
from game.tuning.editing import ABOUT
from world.accounts import news
from world.areas import loading
from world.records import areas, audit, character_state, rulebooks
from world.records.models import RuleEdition
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.tuning import compatibility, editions
from world.tuning import views as tuning_views

if TYPE_CHECKING:
    from typeclasses.accounts import Account


EMPTY = "Your draft is empty. `rules set <key> <value>` puts a change into it."
MOST_ECHOED = 12


class RuleDraftEditor:
    """One admin's draft, over the rules that are live just now."""

    def __init__(self, account: Account) -> None:
        self.account, self.live = account, live_rules().book
        stored = rulebooks.draft_of(account.id)
        self.draft = stored.over(self.live)
        if self.draft != stored:
            self._save(self.draft)
        self._book: RuleBook | None = None

    @property
    def book(self) -> RuleBook:
        """The live book with the draft's changes. It raises a Refusal if they no longer fit."""
        drafted = listed(self.draft.changes)
        with _refusing(
            "Your draft no longer fits the live rules", f"It has {drafted}, for `rules drop`."
        ):
            self._book = self._book or self.draft.book(self.live)
        return self._book

    @property
    def changes(self) -> dict[str, Any]:
        """The draft's changes, once they are known to fit."""
        return diff.between(self.live, self.book)

    def check_drafted(self) -> None:
        """Raise a Refusal if the draft is empty."""
        if not self.draft.changes:
            raise Refusal(EMPTY)

    def edit(self, edit: Changes, commands: Collection[str]) -> View:
        """Validate an edit and put it into the draft, or raise a Refusal that says why not."""
        before = self.book
        try:
            after = compatibility.validate_edit(before, edit, commands)
        except Problem as problem:
            rule = problem.where and keys.lookup(before, str(problem.where[0]))
            plain = rule and not (rule.is_group or rule.parts) and "unknown" not in str(problem)
            takes = (
                f" It takes {values.bounds(rule)}."
                if rule and plain and "should" in str(problem)
                else ""
            )
            raise Refusal(
                f"{_sentence(files.explained(problem))}{takes} Nothing has changed."
            ) from problem
        return self.take(after)

    def take(self, after: RuleBook) -> View:
        """Make the draft into one that gives this book, and return what changed."""
        made = editions.edits(self.book, after)
        if not made:
            return [Line("It was that way already.")]
        self._save(self.draft.towards(self.live, self.book, after))
        told = [Line(tuning_views.describe_edit(one), Tone.GOOD) for one in made[:MOST_ECHOED]]
        told += [Line(f"And {len(made) - MOST_ECHOED} more.", Tone.GOOD)] * (
            len(made) > MOST_ECHOED
        )
        return [*told, *self._rivals([one["key"] for one in made]), *self.warnings(), self.status()]

    def status(self) -> Line:
        """Return the line that counts the draft's changes, and says what to do next."""
        if not (count := len(self.draft.changes)):
            return Line("Your draft is now the same as the live rules.", Tone.QUIET)
        text = (
            f"Your draft has {counted(count, 'change')}. `rules preview` shows the effect, and "
            "`rules apply <reason>` makes it live."
        )
        return Line(f"{text} {self._undescribed()}".strip(), Tone.QUIET)

    def _undescribed(self) -> str:
        made = self.draft.changes.items()
        bare = [key for key, one in made if isinstance(one, dict) and one.get("about") == ABOUT]
        return "".join(f"First describe it: `rules set {key}.about <words>`." for key in bare[:1])

    @property
    def stamp(self) -> str:
        """A value that changes whenever the draft does, so that a stale form can be refused."""
        return stamp_of(self.draft.changes, self.draft.seen)

    def diff(self) -> View:
        """Return the draft's changes, with the form that applies or drops them."""
        self.check_drafted()
        loss = f"That throws away {counted(len(self.draft.changes), 'change')}, for good."
        steps: list[Control] = [
            Entry("Reason, for the news", "rules apply", button="Make it live"),
            Button("Drop the draft", "rules drop all", warning=loss),
        ]
        rows = [
            Line(tuning_views.describe_edit(one)) for one in editions.edits(self.live, self.book)
        ]
        rivals = self._rivals(list(self.draft.changes))
        return [*rows, *rivals, *self.warnings(), self.status(), Controls(steps, stamp=self.stamp)]

    def drop(self, typed: str) -> View:
        """Take the changes under a key, or `all`, out of the draft."""
        dropped = self._drafted(typed)
        rest = self.draft.without(dropped)
        if _fits(self.draft, self.live):
            with _refusing("The rest of your draft needs that", "Change or drop that first."):
                rest.book(self.live)
        self._save(rest)
        return [
            Line(
                "Dropped "
                f"{listed(dropped[:MOST_ECHOED])}{' and more' * bool(dropped[MOST_ECHOED:])}."
            ),
            self.status(),
        ]

    def insist(self, typed: str) -> View:
        """Keep the draft's changes under a key, though another admin has changed it since."""
        contested = [key for key in self._drafted(typed) if key in self.draft.conflicts(self.live)]
        if not contested:
            raise Refusal("Nobody else has changed that, so yours stands as it is.")
        self._save(self.draft.insisting(self.live, contested))
        return [Line(f"Your {listed(contested)} will replace theirs."), self.status()]

    def warnings(self) -> list[Line]:
        """Return a warning of each change that would overwrite another admin's."""
        lines = []
        for key, value in self.draft.conflicts(self.live).items():
            touched = (
                one
                for one in RuleEdition.objects.reverse()
                if any(diff.within(e["key"], key) for e in one.edits)
            )
            edition = next(touched, None) or rulebooks.latest()
            did = (
                f"set {key} to {values.flow(value)}"
                if self.draft.seen[key] is not None
                else f"wrote {key}"
            )
            text = (
                f"Since you drafted it, {edition.by or 'an upgrade'} {did}, in version "
                f"{edition.number}. `rules keep {key}` keeps yours, and `rules drop {key}` theirs."
            )
            lines.append(Line(text, Tone.REFUSAL))
        return lines

    async def apply(self, reason: str, commands: Collection[str]) -> View:
        """Make the draft live as a new version, unless it conflicts or breaks something."""
        self.check_drafted()
        if warnings := self.warnings():
            return [*warnings, Line("So nothing has been applied.", Tone.REFUSAL)]
        if lack := self._undescribed():
            raise Refusal(f"A new entry can never be taken out again, and players read it. {lack}")
        with _refusing("That cannot be applied", "Nothing has changed."):
            book = compatibility.validate_edit(self.live, self.changes, commands)
        return await self._make_live(book, reason, "apply")

    def way_back(self, edition: RuleEdition) -> View:
        """Return all that reverting to a version would change, and the form that does it."""
        try:
            edits = editions.edits(self.live, self._as_in(edition))
        except Refusal as refusal:
            return [Line(str(refusal), Tone.QUIET)]
        back, label = f"rules revert {edition.number}", f"Revert to version {edition.number}"
        return [
            Line(f"`{back}` would make {counted(len(edits), 'change')}:", Tone.HINT),
            *(Line(tuning_views.describe_edit(one)) for one in edits),
            Controls([Entry("Why go back", back, button=label, if_empty=back)], stamp=live_stamp()),
        ]

    async def revert(self, edition: RuleEdition, reason: str) -> View:
        """Make the rules of an earlier version live, as a new version."""
        why = f"Back to version {edition.number}. {reason}".strip()
        return await self._make_live(self._as_in(edition), why, "revert")

    def _as_in(self, edition: RuleEdition) -> RuleBook:
        """Return an earlier version's book, with any entries added since kept as retired."""
        with _refusing(
            f"The game cannot go back to version {edition.number}", "Nothing has changed."
        ):
            kept = diff.keeping_entries(self.live, shipped(), edition.changes)
            book = compatibility.with_changes(shipped(), kept)
            playability.check_complete(self.live, book)
        if not diff.between(self.live, book):
            raise Refusal(f"The live rules are those of version {edition.number} already.")
        return book

    async def _make_live(self, book: RuleBook, reason: str, action: str) -> View:
        """Check a book against all that is stored, make it live, and tell everyone."""
        with _refusing("That cannot be made live", "Nothing has changed."):
            await clock.in_slices(_compatibility_steps(book))
        if live_rules().book is not self.live:
            raise Refusal(
                "Another admin changed the rules just then. See `rules diff`, and try again."
            )
        with transaction.atomic():
            edition = editions.make_live(book, self.account.key, reason)
            # What was applied must not come back as a draft when someone reverts it.
            rulebooks.save_draft(self.account.id, rulebooks.draft_of(self.account.id).over(book))
            audit.record(
                self.account.key,
                action,
                f"Made version {edition.number} of the rules live: {reason}",
            )
        news.broadcast(
            [
                Line(
                    "The rules have changed, for fights that begin from now on. See `news`.",
                    Tone.HINT,
                )
            ]
        )
        await clock.in_slices(_update_fighters_steps(self.live))
        back = f"`rules revert {edition.number - 1}` would take it back."
        done = (
            f"Version {edition.number} is live, with {counted(len(edition.edits), 'change')}. "
            f"{back}"
        )
        return [
            *(Line(tuning_views.describe_edit(one)) for one in edition.edits[:MOST_ECHOED]),
            Line(done, Tone.GOOD),
        ]

    def _drafted(self, typed: str) -> list[str]:
        """Return the keys of the draft's changes that `typed` covers, or raise a Refusal."""
        self.check_drafted()
        if found := self.draft.under("" if typed == "all" else typed):
            return found
        key = keys.find(self.book, typed).key
        if found := self.draft.under(key):
            return found
        if whole := next((one for one in self.draft.changes if diff.within(key, one)), None):
            raise Refusal(
                f"That is part of {whole}, which is one change. Name that, or set this again."
            )
        raise Refusal(f"Your draft does not change {key}. `rules diff` lists what it does.")

    def _rivals(self, edited: list[str]) -> list[Line]:
        """Return a note of each other admin's draft that changes the same keys."""
        return [
            Line(f"{name}'s draft also changes {key}.", Tone.HINT)
            for name, draft in rulebooks.others_drafts(self.account.id).items()
            for key in draft.over(self.live).changes
            if any(diff.within(one, key) for one in edited)
        ]

    def _save(self, draft: RuleChanges) -> None:
        rulebooks.save_draft(self.account.id, draft)
        self.draft, self._book = draft, None


def live_stamp() -> str:
    """Return a value that changes with each new version of the rules."""
    return stamp_of(rulebooks.latest().number)


def edition_numbered(typed: str) -> RuleEdition:
    """Return the version whose number was typed, or raise a Refusal."""
    number = typed.lower().removeprefix("v")
    known = number.isascii() and number.isdigit() and len(number) < 9
    edition: RuleEdition | None = RuleEdition.objects.filter(pk=number).first() if known else None
    if not edition:
        raise Refusal(f"There is no version '{typed}'. `rules history` lists them.")
    return edition


def _fits(draft: RuleChanges, live: RuleBook) -> bool:
    try:
        draft.book(live)
    except Problem:
        return False
    return True


@contextmanager
def _refusing(what: str, instead: str) -> Iterator[None]:
    """Turn a Problem into a Refusal, between these two sentences."""
    try:
        yield
    except Problem as problem:
        raise Refusal(
            f"{what}: {_sentence(files.explained(problem), begins=False)} {instead}"
        ) from problem


def _sentence(text: str, begins: bool = True) -> str:
    """Return text as a sentence. A key that begins it keeps its small letters."""
    opening = capital(text) if begins and text.startswith(("it ", "a ")) else text
    return opening + "." * (not text.endswith("?"))


def _compatibility_steps(book: RuleBook) -> Iterator[None]:
    """Check every stored area and Angel against a book, in steps."""
    for record in list(areas.without_documents()):
        for instance in (areas.PUBLISHED, areas.DRAFT):
            if document := areas.document(record.pk, instance):
                yield from loading.preload_steps(document)
                compatibility.check_area(
                    book, f"the area {record.key}", loading.load_area(document)
                )
    for angel in character_state.of_angels():
        compatibility.check_angel(book, *angel)
        yield


def _update_fighters_steps(old: RuleBook) -> Iterator[None]:
    """Have each fighter in memory take up the new rules, in steps."""
    for one in list(ObjectDB.get_all_cached_instances()):
        if one.pk and one.is_typeclass("typeclasses.fighters.Fighter", exact=False):
            one.at_rules_changed(old)
            yield
