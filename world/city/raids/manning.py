"""Making a raid's area document: manned for those who come, and changed by what they know."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import dataclass
from itertools import cycle, islice

from game.rulebook import RuleBook
from game.rulebook.builtin_keys import KEY, STATS
from world.areas.gangs import Member, gang_words, gangs
from world.areas.schema import Area, Document, Place
from world.areas.text import filled, free_key
from world.city.raids import edges, sites
from world.city.raids.lines import raid_lines
from world.city.raids.plans import RaidPlan
from world.runtime.spans import WEEK

# The most who are added to one room.
MOST_ADDED = 5
EXTRA = "extra"


@dataclass(frozen=True, slots=True)
class Manned:
    """A raid's document, the rooms that are a guard short, and the direction of any back way."""

    document: Document
    short: tuple[str, ...]
    back_way: str


def manned(book: RuleBook, plan: RaidPlan, gang: str, crew: int) -> Manned:
    """Return what is raided by `crew` Angels."""
    document, known = deepcopy(plan.document), plan.intel.edges
    for room in document["rooms"].values():
        room.pop("hideout", None)
        room.pop("lots", None)
    area = Area.model_validate(document)
    soldiers = [_enlist(document, one, gang) for one in gangs().gangs[gang].ranks["soldier"]]
    short = [edges.drop_a_guard(book, document, plan.boss) for _ in range(known.count("guard"))]
    lines = cycle(raid_lines().sent_for)
    for key, room in document["rooms"].items():
        _make_fair(room, area.rooms[key])
        occupants = room.get("occupants", [])
        people = [area.everyone[one["person"]] for one in occupants]
        if any(one.criminal for one in people):
            doing = next(lines)
            more = islice(cycle(soldiers), min(crew - 1, MOST_ADDED))
            occupants += [{"person": person, "doing": doing} for person in more]
        for occupant in occupants:
            occupant["respawn"] = sites.STAYS
        for occupant, person in zip(occupants, people, strict=False):
            if person.name == plan.boss:
                _cast_the_boss(occupant, book, "signature" in known)
    back = edges.add_a_back_way(document, plan.boss, plan.way_in) if "back-way" in known else ""
    return Manned(document, tuple(filter(None, short)), back)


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


def _cast_the_boss(occupant: Document, book: RuleBook, is_figured_out: bool) -> None:
    """Edit a boss so that one who is left lying gets up again, and none bolts at every meeting."""
    occupant["respawn"] = book.city.lingers
    bolts = ("enter", "alarm", "fight")
    occupant["triggers"] = [
        one
        for one in occupant.get("triggers", ())
        if not (one["do"] == "flee" and one["when"] in bolts)
    ]
    if is_figured_out:
        occupant["figured-out"] = True


def _make_fair(room: Document, place: Place) -> None:
    """Edit a room so that each obstacle is rolled for once, and any in the way can then be forced.

    None pays, since a raid can be done again.
    """
    for door in room.get("doors", {}).values():
        door["lock"] = door.get("lock", "average") or "difficult"
    for name, fixture in room.get("obstacles", {}).items():
        for prize in ("experience", "luck", "cash"):
            fixture["passed"].pop(prize, None)
        if fixture["passed"].get("gives") != KEY:
            fixture["passed"].pop("gives", None)
        fixture["retry"] = WEEK if name in place.in_the_way else None
        if name in place.in_the_way:
            for key in ("calls-on", "unasked", "renews"):
                fixture.pop(key, None)
            if not set(fixture["ways"]) & set(STATS):
                fixture["ways"]["intellect"] = "above-average"
