"""Deleting finished fights once they are older than the rule book's `timing.keep-days`."""

from django.db import transaction
from django.db.models import Exists, OuterRef

from world.records.models import FightRecord, FightStep, RuleBookVersion
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store
from world.runtime.spans import DAY

# Seconds between sweeps, and between the batches of one. A full house ends many fights a second.
SWEEP, PAUSE = 60 * 60, 0.1
BATCH = 5

_timer = Store(clock.Timer)


def start() -> None:
    """Begin the sweeps, which then repeat by themselves."""
    _timer().set(clock.now(), _prune)


def _prune() -> None:
    # Set first, so that a batch which fails is not the last.
    _timer().set(clock.now() + SWEEP, _prune)
    oldest = clock.now() - live_rules().book.timing.keep_days * DAY
    expired = FightRecord.objects.filter(over=True, kept_since__lt=oldest)
    batch = list(expired.values_list("pk", flat=True)[:BATCH])
    with transaction.atomic():
        # Evennia listens for every deletion, so Django would load each step, events and all.
        FightStep.objects.filter(fight__in=batch).only("pk").delete()
        FightRecord.objects.filter(pk__in=batch).only("pk").delete()
        # Those that were only tried out.
        used = Exists(FightRecord.objects.filter(book=OuterRef("pk")))
        RuleBookVersion.objects.filter(~used, editions=None).only("pk").delete()
    if len(batch) == BATCH:
        _timer().set(clock.now() + PAUSE, _prune)
