"""The assault that ends a season, the clock that closes it, and the marks that seasons leave."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.text.english import listed
from game.war import seasons
from game.war.front import Front
from game.war.state import Assault, City, Mark
from world.city.war import deeds, reports, store, wording
from world.records import efforts, newspaper
from world.records.rulebooks import live_rules
from world.runtime import clock
from world.runtime.live_state import Store
from world.runtime.spans import MINUTE

if TYPE_CHECKING:
    from typeclasses.characters import Character

TICK = 5 * MINUTE

_timer = Store(clock.Timer)


def assault() -> Assault | None:
    """Return the assault, if it is open."""
    front = store.front()
    found = front.war.assault
    return found if found and found.block in front.city.blocks else None


def has_played(angel: Character) -> bool:
    """Return whether an Angel has had their part in this season's assault."""
    return bool(efforts.of(angel.id, [efforts.in_assault(store.war().season)]))


def report_part(angels: Sequence[Character], part: str = "") -> None:
    """Count a part in the assault, once for each Angel. `part` is what they did, for the paper."""
    fresh = [one for one in angels if not has_played(one)]
    if not (fresh and (going := assault())):
        return
    front = store.front()
    for angel in fresh:
        efforts.add(angel.id, efforts.in_assault(going.season), 1)
    seasons.play_parts(front, len(fresh))
    deck, names = wording.prose().paper_part, listed(one.key for one in fresh)
    words = {"names": names, "part": part or "went in"}
    story = wording.told(deck[going.parts % len(deck)], going.block, going.gang, **words)
    newspaper.add_story(newspaper.ASSAULT, story)
    deeds.count(front, fresh, going.block, going.gang, front.rules.part)


def marks() -> Sequence[Mark]:
    """Return what past seasons have left, the oldest first."""
    return [mark for _, mark in sorted(store.war().marks.items())]


def resume() -> None:
    """Load the war, give the assault back any time that the game was down, and start the clock."""
    if store.war().assault:
        # No area is live yet, and none is needed.
        front = Front(store.war(), City({}, {}, {}), live_rules().book.war, clock.now())
        seasons.note_time(front, was_down=True)
        store.save()
    _timer().set(clock.now() + TICK, _tick)


def _tick() -> None:
    _timer().set(clock.now() + TICK, _tick)
    if not store.war().assault:
        return
    front = store.front()
    seasons.note_time(front)
    seasons.review(front)
    if seasons.is_won(front):
        key = efforts.in_season(front.war.season)
        seasons.finish(front, efforts.greatest(key, front.rules.roll), efforts.count(key))
    reports.settle(front)
