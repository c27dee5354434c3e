"""What can be wrong with an area.

A mistake is a name that leads nowhere. No area holds one, since nothing live could be made of it.
A fault only keeps a draft from being published: a draft is allowed to be unfinished.
A warning stops nothing: the area plays, but not quite as it is written.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, combinations

import networkx as nx

from game.character.gear import Thing
from game.combat.registry import RULE_SETS
from game.documents.schema import Problem, Where, require, unknown
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import KEY, MARTIAL_ARTS, MEDICINE
from game.rulebook.cross_checks import check_habits, check_obstacle
from game.text.english import listed
from game.text.matching import fold, spoken, titled
from world.areas import block_checks, fight_checks, reward_caps, story_checks
from world.areas.compass import DIRECTIONS, opposite
from world.areas.npc_schema import Person
from world.areas.schema import Area, Place


def mistakes(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Yield each name in an area that leads nowhere."""
    yield from _unknown([area.entrance], area.rooms, "room", "entrance")
    for key, room in area.rooms.items():
        yield from _under(("rooms", key), _mistakes_in_room(book, area, room))
    for key, person in area.people.items():
        yield from _under(("people", key), mistakes_in_person(book, person))
    yield from story_checks.mistakes(book, area)
    yield from block_checks.mistakes(book, area)


def faults(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Return all that keeps an area from being published. It must have no mistakes."""
    return chain.from_iterable(each_fault(book, area))


def each_fault(book: RuleBook, area: Area) -> Iterator[Iterable[Problem]]:
    """Yield the faults in short lazy runs, between which other work can be done."""
    yield [] if area.name else [Problem("the area has no name", "name")]
    yield _faults_of_the_map(area)
    for key in area.walk:
        yield _under(("rooms", key), _faults_in_room(book, area, key))
        yield _under(("rooms", key), fight_checks.faults_in_room(book, area, key))
    for key, person in area.people.items():
        yield _under(("people", key), _faults_in_person(book, person))
        company = area.everyone.values()
        yield _under(("people", key), fight_checks.faults_in_habits(book, person, company))
    yield story_checks.faults(area)
    yield block_checks.faults(book, area)
    yield reward_caps.excesses(book, area)


def warnings(book: RuleBook, area: Area) -> Iterator[Problem]:
    """Return all that is worth mending, and stops nothing. The area must have no mistakes."""
    return chain.from_iterable(each_warning(book, area))


def each_warning(book: RuleBook, area: Area) -> Iterator[Iterable[Problem]]:
    """Yield the warnings in short lazy runs, as `each_fault` does."""
    yield block_checks.warnings(area)
    for key, person in area.people.items():
        company = area.everyone.values()
        yield _under(("people", key), fight_checks.lacking_moves(book, person, company))
    for key in area.walk:
        for index, one in enumerate(area.rooms[key].occupants):
            found = fight_checks.lacking_after_triggers(
                book, area.everyone[one.person], one.triggers
            )
            yield _under(("rooms", key, "occupants", index), found)


def _under(where: Where, problems: Iterable[Problem]) -> Iterator[Problem]:
    """Return the problems with `where` put in front of each one's own place."""
    return (Problem(str(one), *where, *one.where) for one in problems)


def _unknown(
    words: Iterable[str | None], known: Collection[str], kind: str, *where: str | int
) -> Iterator[Problem]:
    for index, word in enumerate(words):
        if word is not None and word not in known:
            yield Problem(unknown(word, known, kind), *where, index)


def _mistakes_in_room(book: RuleBook, area: Area, room: Place) -> Iterator[Problem]:
    for direction, to in room.exits.items():
        if to not in area.rooms:
            cause = f"the exit {direction} leads nowhere: {unknown(to, area.rooms, 'room')}"
            yield Problem(cause, "exits", direction)
    for direction, door in room.doors.items():
        yield from _unknown([direction], room.exits, "exit", "doors", direction)
        yield from _unknown(
            [door.lock], book.difficulties, "difficulty", "doors", direction, "lock"
        )
    yield from _unknown(room.guarded, room.exits, "exit", "guarded")
    yield from _unknown((one.kind for one in room.things), book.cards, "thing", "things")
    yield from _unknown(room.rack, book.cards, "thing", "rack")
    yield from _unknown(room.sells, book.cards, "thing", "sells")
    yield from _unknown([room.ruleset], RULE_SETS, "rule set", "ruleset")
    yield from _unknown(room.cues, book.foci, "cue", "cues")
    try:
        room.check(book)
    except Problem as problem:
        yield problem
    for index, occupant in enumerate(room.occupants):
        where: Where = ("occupants", index)
        tactics = (one.tactics for one in occupant.triggers)
        yield from _unknown([occupant.person], area.everyone, "person", *where, "person")
        yield from _unknown(occupant.patrol, area.rooms, "room", *where, "patrol")
        yield from _unknown(tactics, book.tactics, "tactics", *where, "triggers")
    for name, fixture in room.obstacles.items():
        where, present = ("obstacles", name), [one.person for one in room.occupants]
        others = [other for other in room.obstacles if other != name]
        yield from _unknown([fixture.exit], room.exits, "exit", *where, "exit")
        yield from _unknown([fixture.person], present, "person", *where, "person")
        yield from _unknown([fixture.favour], area.everyone, "person", *where, "favour")
        yield from _unknown([fixture.after], others, "obstacle", *where, "after")
        try:
            check_obstacle(book, fixture, *where)
        except Problem as problem:
            yield problem


def mistakes_in_person(book: RuleBook, person: Person) -> Iterator[Problem]:
    """Yield each name in a person that the rule book does not know."""
    try:
        require(person.tactics, book.tactics, "tactics", "tactics")
        yield from _unknown(person.teaches, person.sheet(book).skills, "skill of theirs", "teaches")
        person.gear(book)
        person.policies.check(book)
        check_habits(book, person.habits, "habits")
    except Problem as problem:
        yield problem


def _faults_of_the_map(area: Area) -> Iterator[Problem]:
    reached = {area.entrance, *nx.descendants(area.graph, area.entrance)}
    leavable = {area.entrance, *nx.ancestors(area.graph, area.entrance)}
    for key in area.walk:
        if key not in reached:
            yield Problem("it is unreachable: no exits lead here from the entrance", "rooms", key)
        elif key not in leavable:
            yield Problem("it is a one-way trap: no exits lead back to the entrance", "rooms", key)
    inside = _reached_with_keys(area)
    anywhere = {name for key in area.rooms for name in _keys_in(area, key)}
    to_hand = {name for key in inside for name in _keys_in(area, key)}
    for key in area.walk:
        for direction, door in area.rooms[key].doors.items():
            where = ("rooms", key, "doors", direction)
            if door.key and fold(door.key) not in anywhere:
                yield Problem(
                    f"the {door.name}'s key, the {door.key}, is nowhere to be had", *where
                )
            elif door.key and key in inside and fold(door.key) not in to_hand:
                cause = f"the {door.name}'s key, the {door.key}, is behind its own door or another"
                yield Problem(f"{cause} that cannot be opened", *where)
            elif door.state == "locked" and not (door.key or door.lock):
                yield Problem(f"the {door.name} has no key, and no lock to be picked", *where)
    yield from _locked_in(area, leavable & reached)
    first = area.rooms[area.entrance]
    if len({*first.exits, *first.lots}) == len(DIRECTIONS):
        cause = "the entrance needs a direction that is free, to lead to the street"
        yield Problem(cause, "rooms", area.entrance)


def _keys_in(area: Area, key: str) -> set[str]:
    """Return the keys to be had in a room: lying there, won, or dropped by a criminal."""
    room = area.rooms[key]
    people = (area.everyone[one.person] for one in room.occupants if one.role != "reserve")
    written = [*room.things, *(thing for one in people if one.criminal for thing in one.carries)]
    prizes = (one.passed for one in room.obstacles.values())
    things = [one.thing() for one in written]
    things += [Thing(one.gives, label=one.named) for one in prizes if one.gives]
    return {fold(thing.noun()) for thing in things if thing.kind == KEY}


def _open_ways(area: Area, keys: Collection[str]) -> nx.DiGraph:
    """Return the graph of exits open to someone with these keys, who picks no locks."""
    graph = nx.DiGraph()
    graph.add_nodes_from(area.rooms)
    for key, direction, to in area.exits():
        door = area.rooms[key].doors.get(direction)
        if not (door and door.state == "locked" and door.key) or fold(door.key) in keys:
            graph.add_edge(key, to)
    return graph


def _reached_with_keys(area: Area) -> set[str]:
    """Return the rooms that can be reached by using each key as it is found."""
    keys: set[str] = set()
    graph, waiting = _open_ways(area, keys), True
    while waiting:
        inside = {area.entrance, *nx.descendants(graph, area.entrance)}
        found = {name for key in inside for name in _keys_in(area, key)} - keys
        keys, waiting = keys | found, bool(found)
        for key, room in area.rooms.items():
            fitted = (way for way, door in room.doors.items() if fold(door.key) in found)
            graph.add_edges_from((key, room.exits[way]) for way in fitted)
    return inside


def _locked_in(area: Area, rooms: set[str]) -> Iterator[Problem]:
    """Yield a fault for each room whose only way back is past a lock or an obstacle."""
    graph = nx.DiGraph()
    graph.add_nodes_from(area.rooms)
    for key, direction, to in area.exits():
        room = area.rooms[key]
        door = room.doors.get(direction)
        if not (direction in room.barred or (door and (door.state == "locked" or door.key))):
            graph.add_edge(key, to)
    for key in sorted(rooms - {area.entrance, *nx.ancestors(graph, area.entrance)}):
        cause = "it is a trap: the only way back is past a lock or an obstacle"
        yield Problem(cause, "rooms", key)


def _faults_in_room(book: RuleBook, area: Area, key: str) -> Iterator[Problem]:
    room, cast = area.rooms[key], area.cast(key)
    people = [area.everyone[one.person] for one in room.occupants]
    yield from (
        Problem(f"it has no {name}", name)
        for name in ("name", "description")
        if not getattr(room, name)
    )
    for section in ("details", "writings"):
        blank = (name for name, text in getattr(room, section).items() if not text)
        yield from (Problem(f"there is no text for '{name}'", section, name) for name in blank)
    for name, fixture in room.obstacles.items():
        if not (fixture.about and fixture.passed.says and fixture.failed.says):
            cause = f"the {spoken(name)} needs an 'about', and a 'says' for passing and failing"
            yield Problem(cause, "obstacles", name)
        if _comes_after_itself(room, name):
            yield Problem(f"the {spoken(name)} comes after itself", "obstacles", name, "after")
    for direction in room.doors:
        beyond = area.rooms[room.exits[direction]]
        if opposite(direction) in beyond.doors and beyond.exits[opposite(direction)] == key:
            yield Problem("a door is written on both sides of one way", "doors", direction)
    for direction in set(room.lots) & set(room.exits):
        yield Problem(f"{direction} cannot be a lot, since it has an exit", "lots")
    if room.haven and any(one.criminal for one in people):
        yield Problem("a haven cannot have criminals in it", "haven")
    if room.ruleset and (names := listed(one.name for one in people if one.criminal)):
        yield Problem(f"a ring has no criminals, so set criminal to no for {names}", "ruleset")
    if room.rack and not room.haven:
        yield Problem("only a haven can have a rack", "rack")
    surgeon = book.injury.surgeon
    if room.clinic and not any(one.sheet(book).reaches(book, MEDICINE, surgeon) for one in people):
        yield Problem(f"a clinic needs someone who is {surgeon} at Medicine", "clinic")
    fighting = [one.role for one in room.occupants if area.everyone[one.person].criminal]
    if fighting and set(fighting) == {"reserve"}:
        yield Problem("there is nobody here to call the reserves", "occupants")
    for index, (name, occupant) in enumerate(cast.items()):
        where, criminal = ("occupants", index), people[index].criminal
        route = area.round_of(key, occupant) if occupant.patrol else [key]
        if not route:
            yield Problem(f"there is no way round the patrol of {name}", *where, "patrol")
        elif criminal and any(area.rooms[one].haven for one in route[1:]):
            yield Problem(f"the patrol of {name} goes through a haven", *where, "patrol")
        if people[index].grade and not room.ruleset:
            yield Problem(f"{name} has a grade, so needs a room that has a ruleset", *where)


def _comes_after_itself(room: Place, name: str) -> bool:
    earlier = room.obstacles[name].after
    for _ in room.obstacles:
        if earlier in (None, name):
            break
        earlier = room.obstacles[str(earlier)].after
    return earlier == name


def _faults_in_person(book: RuleBook, person: Person) -> Iterator[Problem]:
    """Yield a person's faults. An NPC is held to what a body can be, not to points."""
    sheet, most = person.sheet(book), book.creation.most_stat

    def illegal(cause: str, *where: str) -> Problem:
        return Problem(f"the sheet is illegal: {cause}", *where)

    if not person.description:
        yield Problem("they have no description", "description")
    for stat, score in sheet.stats:
        if score > most:
            yield illegal(f"{titled(stat)} is {score}, and the most is {most}", "stats", stat)
    for one, other in combinations(sheet.traits, 2):
        if book.clash(one, other):
            yield illegal(f"nobody has both {titled(one)} and {titled(other)}", "traits")
    for key in sheet.traits:
        if book.traits[key].focus and key not in sheet.focus:
            yield illegal(f"{titled(key)} needs a focus, to say what it is about", "traits")
    if sheet.style and not sheet.trained(MARTIAL_ARTS):
        yield illegal("a style needs the skill of Martial Arts", "style")
    for key in person.techniques or ():
        technique = book.techniques[key]
        if not any(map(sheet.trained, (*technique.uses, *technique.packages, MARTIAL_ARTS))):
            yield illegal(f"they have no skill that {titled(key)} can use", "techniques")
