"""Where each skill and each trait matters. With `-s`, pytest prints the two lists."""

from collections import defaultdict

from game import rulebook
from game.rulebook import builtin_keys
from game.rulebook.sections.skills import family
from world import areas
from world.areas.gangs import gangs

BOOK = rulebook.shipped()
AREAS = {key: areas.shipped(key) for key in (areas.CITY, *areas.DISTRICTS)}
ROOMS = {f"{at}/{key}": room for at, area in AREAS.items() for key, room in area.rooms.items()}
SHOWN = 3

# What the engine does with a skill that it knows by name, where no entry in the book says so.
RULED = {
    builtin_keys.COMBAT_AWARENESS: "Initiative",
    builtin_keys.TEACHING: "teaching another Angel",
    builtin_keys.MARTIAL_MOVEMENT: "spending Luck on a defence",
    builtin_keys.SECOND_HAND: "the off hand",
    builtin_keys.CRITICAL_DAMAGE: "critical attacks",
    builtin_keys.MARTIAL_COUNTER: "luring",
    builtin_keys.PRIEST_FEET: "poor footing",
}
# The fields of a trait that tell in any fight, or in the mending after one.
IN_ANY_FIGHT = {
    *("initiative", "combat", "dodge", "shock", "shock_health", "staying_awake", "soak", "chase"),
    *("level_lost", "bars", "refuses", "blind", "either_hand", "one_handed", "heals_after"),
}
ON_ANY_PATROL = {"fight-begins", "struck", "foe-falls", "sets-out"}


def challenges():
    """Every obstacle, way through an incident and step of a case, by where it is."""
    for at, room in ROOMS.items():
        yield from ((f"{at}: {name}", one) for name, one in room.obstacles.items())
    for at, area in AREAS.items():
        for key, incident in area.incidents.items():
            yield from ((f"{at}, {key}: {one.name}", one) for one in incident.approaches)
        for step in area.case.steps if area.case else ():
            yield from [(f"{at}, the case: {step.task.name}", step.task)] if step.task else ()


def things():
    """Every kind of thing that an Angel can get hold of, by where."""
    for at, room in ROOMS.items():
        prizes = (one.passed.gives for one in room.obstacles.values() if one.passed.gives)
        lying = (one.kind for one in room.things)
        yield from ((at, kind) for kind in (*room.rack, *room.sells, *lying, *prizes))
    people = [(at, one) for at, area in AREAS.items() for one in area.everyone.values()]
    people += [
        (key, one) for key, gang in gangs().gangs.items() for r in gang.ranks.values() for one in r
    ]
    for at, person in people:
        if person.criminal:
            yield from ((f"{at}, off a {person.name}", one.kind) for one in person.gear(BOOK))
    for key, room in areas.shipped(areas.MAT).rooms.items():
        yield from ((f"the {key} drill", one.kind) for one in room.things)


def uses_of_skills():
    uses = defaultdict(list, {key: [use] for key, use in RULED.items()})
    for key, technique in BOOK.techniques.items():
        for skill in () if technique.weapon else technique.uses:
            uses[skill].append(f"fights: {key}")
    for at, one in challenges():
        for way in one.ways:
            uses[family(way)].append(at)
    for at, kind in things():
        if weapon := BOOK.weapons.get(kind):
            for skill in (*weapon.skills.values(), weapon.package):
                uses[skill].append(f"{at}: {kind}")
    return {key: uses[key] for key in BOOK.skills}


def calls():
    """Where each aspect is called on."""
    found = defaultdict(list)
    for at, one in challenges():
        skills = (BOOK.skills[key] for key in map(family, one.ways) if key in BOOK.skills)
        for aspect in {*one.calls_on, *(key for skill in skills for key in skill.calls_on)}:
            found[aspect].append(at)
    return found


def meetings(key, called):
    """Where a focus is met for certain."""
    focus = BOOK.foci[key]
    yield from (at for at, room in ROOMS.items() if key in room.cues)
    yield from [f"fights: {focus.in_fight}"] * bool(focus.in_fight)
    yield from ["wherever there are criminals"] * focus.criminals
    yield from (at for aspect in focus.tests for at in called[aspect])
    feeding = {kind for kind, item in BOOK.items.items() if item.feeds == key}
    yield from (f"fed at {at}" for at, room in ROOMS.items() if feeding & set(room.sells))


def uses_of_trait(key, called):
    """One that must be about something has a use only if all that it can be about is met."""
    trait = BOOK.traits[key]
    if trait.focus:
        met = {focus: next(meetings(focus, called), None) for focus in BOOK.foci_of(key)}
        return [f"{focus} ({at})" for focus, at in met.items()] * all(met.values())
    uses = [f"fights: {field}" for field in sorted(IN_ANY_FIGHT & trait.model_fields_set)]
    uses += [f"any patrol: {one.when}" for one in trait.triggers if one.when in ON_ANY_PATROL]
    for aspect in (*trait.tests, *trait.lacks, *trait.resists, *trait.quick):
        uses += called[aspect]
    if trait.notice or trait.senses_danger:
        ambushes = (at for at, room in ROOMS.items() if any(one.lurks for one in room.occupants))
        uses += [f"{at}: an ambush" for at in ambushes]
    return uses


def unused(uses):
    for key, places in uses.items():
        print(f"{key} ({len(places)}): {'; '.join(places[:SHOWN])}")
    return [key for key, places in uses.items() if not places]


def test_every_skill_has_a_use():
    assert unused(uses_of_skills()) == []


def test_every_trait_has_a_use():
    called = calls()
    assert unused({key: uses_of_trait(key, called) for key in BOOK.traits}) == []
