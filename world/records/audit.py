"""The log of what the staff have done."""

from django.db.models import Q

from world.records.models import AuditEntry
from world.runtime import clock

ANNOUNCE = "announce"


def record(by: str, action: str, text: str) -> None:
    """Add an entry to the log."""
    AuditEntry.objects.create(made=clock.now(), by=by, action=action, text=text)


def latest(words: str, most: int, skip: int = 0) -> list[AuditEntry]:
    """Return the entries that have all of the words, the latest first."""
    entries = AuditEntry.objects.order_by("-pk")
    for word in words.split():
        entries = entries.filter(Q(by__iexact=word) | Q(action=word) | Q(text__icontains=word))
    return list(entries[skip : skip + most])
