"""Manning a raid for those who come."""

from __future__ import annotations

from copy import deepcopy
from itertools import cycle, islice
from typing import TYPE_CHECKING

from game.rulebook.builtin_keys import KEY, STATS
from world.areas.gangs import Member, gang_words, gangs
from world.areas.schema import Area, Document, Place
from world.areas.text import filled, free_key
from world.city.cases.generator import patrol_data
from world.city.raids.plans import RaidPlan
from world.runtime.spans import DAY

if TYPE_CHECKING:
    from typeclasses.rooms import Room

# Seconds until a boss who has run, or who was left lying, is back at the post.
BOSS_RETURNS = 90
# The most who are added to one room.
MOST_ADDED = 5
EXTRA = "extra"


def manned(plan: RaidPlan, gang: str, crew: int) -> Document:
    """Return the area document for a raid by `crew` Angels."""
    document, boss = deepcopy(plan.document), plan.boss
    everyone = Area.model_validate(document).everyone
    soldiers = [_enlist(document, one, gang) for one in gangs().gangs[gang].ranks["soldier"]]
    lines = cycle(patrol_data().sent_for)
    for room in document["rooms"].values():
        room.pop("hideout", None)
        room.pop("lots", None)
        _make_fair(room)
        people = [everyone[one["person"]] for one in room.get("occupants", ())]
        if any(one.criminal for one in people):
            doing = next(lines)
            more = islice(cycle(soldiers), min(crew - 1, MOST_ADDED))
            room["occupants"] += [{"person": key, "doing": doing} for key in more]
        for occupant in room.get("occupants", ()):
            occupant["respawn"] = BOSS_RETURNS if boss in (one.name for one in people) else DAY
    return document


def is_for_a_crew(lair: Place) -> bool:
    """Return whether a raid was manned for more than one Angel, judging by the boss's room."""
    return any(one.person.startswith(f"{EXTRA}-") for one in lair.occupants)


def _enlist(document: Document, member: Member, gang: str) -> str:
    """Add a gang member to the document's people, and return their key."""
    people = document.setdefault("people", {})
    key = free_key(f"{EXTRA} {member.name}", people, EXTRA)
    written = member.as_written("triggers")
    people[key] = filled(written, gang_words(gang))
    return key


def _make_fair(room: dict[str, Room]) -> None:
    """Edit a room so that anyone can get past each obstacle in the end.

    None pays either, since a raid can be done again.
    """
    for door in room.get("doors", {}).values():
        door["lock"] = door.get("lock", "average") or "difficult"
    for fixture in room.get("obstacles", {}).values():
        for prize in ("experience", "luck", "cash"):
            fixture["passed"].pop(prize, None)
        if fixture["passed"].get("gives") != KEY:
            fixture["passed"].pop("gives", None)
        fixture["retry"] = fixture.get("retry") or 30
        if fixture.get("exit"):
            fixture.pop("calls-on", None)
            if not set(fixture["ways"]) & set(STATS):
                fixture["ways"]["intellect"] = "above-average"
