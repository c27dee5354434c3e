"""Keeping every live area in line with its document, without holding up the game."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product

from django.db import transaction
from evennia.utils import logger
from twisted.internet.defer import Deferred, DeferredLock
from twisted.python.failure import Failure

from world import areas
from world.areas import loading, name_index
from world.areas.live import districts, street_exits
from world.areas.live.sync import AreaSync, Site
from world.areas.schema import Area
from world.records import areas as records
from world.records.areas import DRAFT, PUBLISHED
from world.records.models import Placement
from world.records.rulebooks import live_rules
from world.runtime import clock

CITY: Site = (areas.CITY, PUBLISHED)

# Published areas lean on each other, and so share a lock. Each draft has its own.
_locks = defaultdict[Site, DeferredLock](DeferredLock)
_retries = defaultdict[Site, clock.Timer](clock.Timer)


def sync(site: Site) -> Deferred[bool]:
    """It fires with whether all is done. What had to wait for a fight is tried again by itself."""
    steps = _lining(site) if site[1] == DRAFT else _between_mendings(site)
    return _in_turn(site, steps).addCallback(lambda results: False not in results)


def resume() -> None:
    """The city is seen to at once, and builders' areas as time allows."""
    with transaction.atomic():
        linings = (_lining((key, PUBLISHED)) for key in (areas.CITY, *areas.DISTRICTS))
        list(chain(*linings, street_exits.mending()))
    # An area that was deleted may have left rooms, and one just made may have none yet.
    placed = Placement.objects.filter(area__startswith="#").values_list("area", flat=True)
    recorded = map(records.placed_as, records.headings().values_list("pk", flat=True))
    built = sorted({*placed.distinct(), *recorded})
    for site in product(built, (PUBLISHED, DRAFT)):
        _in_turn(site, _lining(site)).addErrback(_log)
    if built:
        _in_turn(CITY, street_exits.mending()).addErrback(_log)


def _in_turn(site: Site, steps: Iterator[bool | None]) -> Deferred[list[bool | None]]:
    return _locks[site if site[1] == DRAFT else CITY].run(clock.in_slices, steps)


def _log(failure: Failure) -> None:
    logger.log_err(f"An area could not be brought into line.\n{failure.getTraceback()}")


def _between_mendings(site: Site) -> Iterator[bool | None]:
    return chain(street_exits.mending(closed=site[0]), _lining(site), street_exits.mending())


def _lining(site: Site) -> Iterator[bool | None]:
    """It reads the document when its turn comes, so the last run always has the latest."""
    placed, instance = site
    area: Area | None
    if (area_id := records.id_of(placed)) is None:
        area = areas.shipped(placed)
    else:
        document = records.document(area_id, instance)
        yield from loading.warming(document or {})
        area = loading.opened(document) if document else None
    if instance == PUBLISHED:
        districts.register(placed, area)
        name_index.enrol(placed, area)
    lining = AreaSync(site, area.public if area and instance == PUBLISHED else area)
    yield from lining
    if lining.unfinished:
        soon = clock.now() + live_rules().book.timing.pace
        _retries[site].set(soon, lambda: sync(site).addErrback(_log))
    yield not lining.unfinished
