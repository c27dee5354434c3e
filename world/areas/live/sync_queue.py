"""Syncing live areas with their documents, a slice at a time, so that the game is not held up."""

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
from world.runtime.live_state import Store

CITY: Site = (areas.CITY, PUBLISHED)

# Published areas lean on each other, and so share a lock. Each draft has its own.
_locks = Store(lambda: defaultdict[Site, DeferredLock](DeferredLock))
_retries = Store(lambda: defaultdict[Site, clock.Timer](clock.Timer))


def sync(site: Site) -> Deferred[bool]:
    """Queue a site to be synced. The Deferred fires with whether all of it was done.

    What had to wait for a fight is tried again by itself.
    """
    steps = _area_steps(site) if site[1] == DRAFT else _published_steps(site)
    return _enqueue(site, steps).addCallback(lambda results: False not in results)


def resume() -> None:
    """Sync every area as the Server starts: the city at once, and builders' as time allows."""
    with transaction.atomic():
        steps = (_area_steps((key, PUBLISHED)) for key in (areas.CITY, *areas.DISTRICTS))
        list(chain(*steps, street_exits.sync_steps()))
    # An area that was deleted may have left rooms, and one just made may have none yet.
    placed = Placement.objects.filter(area__startswith="#").values_list("area", flat=True)
    recorded = map(records.placed_as, records.without_documents().values_list("pk", flat=True))
    built = sorted({*placed.distinct(), *recorded})
    for site in product(built, (PUBLISHED, DRAFT)):
        _enqueue(site, _area_steps(site)).addErrback(_log)
    if built:
        _enqueue(CITY, street_exits.sync_steps()).addErrback(_log)


def _enqueue(site: Site, steps: Iterator[bool | None]) -> Deferred[list[bool | None]]:
    """Run steps in slices, once those before them under the site's lock are done."""
    return _locks()[site if site[1] == DRAFT else CITY].run(clock.in_slices, steps)


def _log(failure: Failure) -> None:
    logger.log_err(f"An area could not be synced.\n{failure.getTraceback()}")


def _published_steps(site: Site) -> Iterator[bool | None]:
    """Return the steps that sync a published area, and the street exits around that."""
    return chain(
        street_exits.sync_steps(closed=site[0]), _area_steps(site), street_exits.sync_steps()
    )


def _area_steps(site: Site) -> Iterator[bool | None]:
    """Sync one site in steps, and last yield whether it finished.

    It reads the document when its turn comes, so the last run always has the latest.
    """
    placed, instance = site
    area: Area | None
    if (area_id := records.id_of(placed)) is None:
        area = areas.shipped(placed)
    else:
        document = records.document(area_id, instance)
        yield from loading.preload_steps(document or {})
        area = loading.load_area(document) if document else None
    if instance == PUBLISHED:
        districts.register(placed, area)
        name_index.register(placed, area)
    area_sync = AreaSync(site, area.public if area and instance == PUBLISHED else area)
    yield from area_sync
    if area_sync.unfinished:
        soon = clock.now() + live_rules().book.timing.pace
        _retries()[site].set(soon, lambda: sync(site).addErrback(_log))
    yield not area_sync.unfinished
