"""Making a rule book the live one, and carrying the admins' changes through an upgrade."""

from game.rulebook import RuleBook, shipped
from game.text.english import listed
from game.tuning import diff, editing, keys, values
from world.records import rulebooks
from world.records.models import RuleEdition
from world.records.rulebooks import Edit
from world.tuning import compatibility

UPGRADE = "The game was upgraded."


def edits(old: RuleBook, new: RuleBook) -> list[Edit]:
    """Return what differs between two books, in words, for the history."""
    found = []
    for key in diff.between(old, new):
        was, now = keys.lookup(old, key), keys.find(new, key)
        before, after = (values.quoted(was), values.quoted(now)) if was else ("", "new")
        found.append(Edit(key=key, was=before, now=after, meaning=now.meaning))
    return found


def make_live(book: RuleBook, by: str, reason: str) -> RuleEdition:
    """Store a book as the next version of the rules, and make it the live one."""
    return rulebooks.add_edition(book, by, reason, edits(rulebooks.live_rules().book, book))


def upgrade() -> None:
    """Lay the admins' changes over the shipped rules, at each start.

    If that gives another book, it is a new version. A change that no longer fits is left out, and
    stays in the history.
    """
    last = rulebooks.latest()
    book, left = shipped(), list[str]()
    if last.changes:
        book, left = diff.carried_over(book, last.changes, compatibility.with_changes)
        if blanks := editing.stand_ins(book, left):
            book, _ = diff.carried_over(book, blanks, compatibility.with_changes)
    if rulebooks.store(book) == last.book_id:
        return
    unfit = f" These changes no longer fit, and were left out: {listed(left)}." * bool(left)
    make_live(book, "", UPGRADE + unfit)
