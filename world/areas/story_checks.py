"""What can be wrong with an area's incidents, case and hideout. See `checks` for the two kinds."""

from collections.abc import Iterator

import networkx as nx

from game.documents.schema import Problem, unknown
from game.rulebook import RuleBook
from game.rulebook.cross_checks import check_obstacle
from game.text.matching import fold
from world.areas import case_checks
from world.areas.case_schema import Case
from world.areas.compass import opposite
from world.areas.gangs import gangs
from world.areas.incident_schema import Beat, Incident
from world.areas.schema import Area
from world.areas.task_schema import LastResort, Task


def mistakes(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Yield each name in the district, the incidents or the case that leads nowhere."""
    if (gang := area.district.gang) and gang not in gangs().gangs:
        yield Problem(unknown(gang, gangs().gangs, "gang"), "district", "gang")
    for key, incident in area.incidents.items():
        yield from mistakes_in_incident(book, incident, "incidents", key)
    for key, one in area.complications.items():
        yield from (
            mistakes_in_beat(book, one.beat, "complications", key, "beat") if one.beat else ()
        )
    for index, step in enumerate(area.case.steps if area.case else ()):
        where = ("case", "steps", index)
        if step.room and step.room not in area.rooms:
            yield Problem(unknown(step.room, area.rooms, "room"), *where, "room")
        if step.task:
            yield from _mistakes_in_task(book, step.task, *where, "task")
    if area.case:
        yield from case_checks.mistakes(book, area, area.case)


def mistakes_in_incident(
    book: RuleBook, incident: Incident, *where: str | int
) -> Iterator[Problem]:
    """Yield each name in an incident that the rule book does not know."""
    if incident.objective and incident.objective not in book.objectives:
        cause = unknown(incident.objective, book.objectives, "objective")
        yield Problem(cause, *where, "objective")
    for index, approach in enumerate(incident.approaches):
        yield from _mistakes_in_task(book, approach, *where, "approaches", index)
    if incident.beat:
        yield from mistakes_in_beat(book, incident.beat, *where, "beat")


def mistakes_in_beat(book: RuleBook, beat: Beat, *where: str | int) -> Iterator[Problem]:
    """Yield each name in a beat that the rule book does not know."""
    for index, task in enumerate(beat.tasks):
        yield from _mistakes_in_task(book, task, *where, "tasks", index)


def _mistakes_in_task(book: RuleBook, task: Task, *where: str | int) -> Iterator[Problem]:
    try:
        check_obstacle(book, task.obstacle(), *where)
    except Problem as problem:
        yield problem


def faults(area: Area) -> Iterator[Problem]:
    """Yield what is wrong with the incidents, the case and the hideout, for publishing."""
    for key, room in area.rooms.items():
        if room.venues and not area.is_quiet(key):
            cause = "no incident can be in a haven, a hideout or a room that has criminals"
            yield Problem(cause, "rooms", key, "venues")
        if room.hideout and (room.lots or room.station or not area.case):
            cause = "a hideout needs the area to have a case, and can have no lot or station"
            yield Problem(cause, "rooms", key, "hideout")
        for index, one in enumerate(room.occupants):
            stops = area.round_of(key, one) if one.patrol else []
            if any(area.rooms[stop].hideout != room.hideout for stop in stops):
                cause = "no patrol can go into a hideout, or out of one"
                yield Problem(cause, "rooms", key, "occupants", index, "patrol")
    if area.incidents and not area.district.gang:
        yield Problem("it has incidents, and no gang under 'district'", "incidents")
    yield from _faults_of_the_ways(area)
    if area.case:
        yield from _faults_of_the_hideout(area, area.case)
        yield from _faults_of_the_steps(area, area.case)
        yield from case_checks.faults(area, area.case)


def _faults_of_the_ways(area: Area) -> Iterator[Problem]:
    """Yield each way through an incident or a beat that has the name of another there."""
    groups: dict[tuple[str, ...], list[Task | LastResort | None]] = {
        ("incidents", key): [*one.approaches, one.last_resort]
        for key, one in area.incidents.items()
        if one.last_resort
    }
    for part, owners in (("incidents", area.incidents), ("complications", area.complications)):
        beats = ((key, owners[key].beat) for key in owners)
        groups |= {(part, key, "beat"): [*one.tasks, one.last_resort] for key, one in beats if one}
    for where, ways in groups.items():
        names = [fold(one.name) for one in ways if one]
        if len(set(names)) < len(names):
            yield Problem("two of its ways have one name, so a player could try only one", *where)


def _faults_of_the_hideout(area: Area, case: Case) -> Iterator[Problem]:
    thresholds = area.thresholds
    if len(thresholds) != 1 or area.rooms[area.entrance].hideout:
        yield Problem("a case needs a hideout, with one exit that leads into it", "case")
        return
    ((outside, way, inside),) = thresholds
    if (places := case.questions.get("where")) and (
        places.options[places.answer].room not in ("", outside)
    ):
        cause = f"the right place must be raided from {outside}, where the hideout is entered"
        yield Problem(cause, "case", "questions", "where")
    door, hall = area.rooms[outside], area.rooms[inside]
    if hall.exits.get(opposite(way)) != outside:
        yield Problem("a hideout must be left the way that it was entered", "rooms", inside)
    if way in (*door.doors, *door.barred, *door.guarded) or opposite(way) in hall.doors:
        yield Problem("nothing may bar the way into a hideout", "rooms", outside)
    for part in (area.public, area.hideout):
        if not nx.is_strongly_connected(part.graph):
            yield Problem("the hideout, and the rest, must each hang together", "case")
    rooms = area.hideout.rooms
    posts = [(key, one) for key in rooms for one in rooms[key].occupants if one.person == case.boss]
    if len(posts) != 1 or not area.everyone[case.boss].criminal:
        yield Problem("the boss must be a criminal, once, in the hideout", "case", "boss")
    elif posts[0][0] not in area.hideout.open_walk:
        yield Problem("the boss must not be behind an obstacle", "case", "boss")


def _faults_of_the_steps(area: Area, case: Case) -> Iterator[Problem]:
    """Yield the faults of a case's steps. Any Angel must be able to take each, alone."""
    walkable = area.public.open_walk
    if not (area.district.gang and any(area.rooms[key].venues for key in walkable)):
        yield Problem("a case needs a gang, and venues for the incidents that give clues", "case")
    for outside, _, _ in area.thresholds:
        if outside not in walkable:
            yield Problem("the hideout must not be behind an obstacle", "rooms", outside)
    for index, step in enumerate(case.steps):
        yield from step.kind.faults(step, area, ("case", "steps", index))
