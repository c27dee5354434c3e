"""Playing a part in the assault that ends a season. Each is a raid, with ways that are no fight."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING
from zlib import crc32

from game.text.english import called, capital, choices
from game.text.matching import match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Table, Tone, View
from game.war.state import Assault
from world.areas.gangs import Member, gang_words, gangs
from world.areas.task_schema import LastResort, Task
from world.areas.text import filled
from world.areas.war_schema import Part, assault_plan, leaders, lieutenants_of
from world.city import payouts
from world.city.incidents import talk_down
from world.city.raids import sites
from world.city.raids.plans import Victory
from world.city.war import seasons, sorties, wording
from world.city.war.dens import Den
from world.exploration.challenges import Challenge, name_of, tasks_for
from world.exploration.obstacles import Objective
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

PURPOSE = "assault"


def _purpose(going: Assault, key: str) -> str:
    return f"{PURPOSE}/{going.season}/{key}"


def _open() -> Assault:
    if not (going := seasons.assault()):
        raise Refusal("There is no assault until a gang is cornered. `turf` says how near that is.")
    return going


def _left_for(angel: Character, going: Assault) -> list[str]:
    return [key for key in assault_plan().parts if not sorties.has_won(angel, _purpose(going, key))]


def _boss(part: Part, gang: str, variant: int) -> Member:
    if part.foe == "chief":
        return leaders().chiefs[gang]
    named = [one.person for one in lieutenants_of(gang).values()]
    members = named if part.foe == "lieutenant" else gangs().gangs[gang].ranks["heavy"]
    return members[variant % len(members)]


def den(going: Assault, key: str, angel_id: int) -> Den:
    """Return where an Angel plays a part, and against whom."""
    part = assault_plan().parts[key]
    boss = _boss(part, going.gang, angel_id)
    scene = filled(part.scene, gang_words(going.gang) | {"boss": called(boss.name)})
    return Den(
        part.den, crc32(_purpose(going, key).encode()), going.gang, boss, scene, lair=part.lair
    )


def listing(angel: Character) -> View:
    """Return the parts of the assault, with the ways through each that this Angel has."""
    going, rows = _open(), []
    left = _left_for(angel, going)
    for key, part in assault_plan().parts.items():
        ways = ", ".join(("a fight", *(one.name for one in tasks_for(angel, part.tasks))))
        rows.append((key, part.about, ways if key in left else "You have done it."))
    title = (
        f"The assault on {gangs().gangs[going.gang].called}, in {wording.block_name(going.block)}"
    )
    advice = _advice(angel, going, left[0]) if left else "You have played every part."
    return [
        Line(title, Tone.TITLE),
        Table(("Part", "What it is", "Your ways"), rows, [f"assault {row[0]}" for row in rows]),
        Line(advice, Tone.HINT),
    ]


def _advice(angel: Character, going: Assault, key: str) -> str:
    way = sorties.way_to(angel, going.block, _purpose(going, key))
    return f"To play a part, {f'`{way}`, and then ' * bool(way)}`assault {key}`."


async def go_in(angel: Character, typed: str) -> None:
    """Begin the Angel's own raid for the part that they name."""
    going, parts = _open(), assault_plan().parts
    found = match_names(typed.removeprefix("the "), parts)
    if len(found) != 1:
        raise Refusal(f"Which part? Type {choices(f'assault {key}' for key in found or parts)}.")
    if found[0] not in _left_for(angel, going):
        raise Refusal("You have played that part this season. `assault` shows any that are left.")
    purpose = _purpose(going, found[0])
    await sorties.go_in(angel, going.block, purpose, den(going, found[0], angel.id))


def objectives(room: Room, angel: Character) -> Iterator[Objective]:
    """Yield the ways past the watch or the boss in a room of the assault, each to be tried once."""
    raid = sites.of(room)
    if not (raid and raid.purpose.startswith(f"{PURPOSE}/") and room.criminals) or raid.closed:
        return
    is_lair = any(one.key == raid.boss for one in room.criminals)
    plan, at = assault_plan(), room.placement
    tasks = plan.parts[raid.purpose.rpartition("/")[2]].tasks if is_lair else plan.watch
    key = f"{at.area}/{at.key}"
    tries = [sites.fought_in(room), *(f"{key}/{one.name}" for one in tasks)]
    done = partial(_got_through, keys=tries, counts=is_lair)
    yield from Challenge(key, tasks, None, done, _failed, True).objectives(angel)


def _got_through(angel: Character, _way: Task | LastResort, keys: list[str], counts: bool) -> None:
    talk_down.talk_down(payouts.helpers(angel, keys), counts)
    angel.show([talk_down.GIVEN_UP])


def _failed(angel: Character, _task: Task) -> None:
    left = [f"try {name_of(one)}" for one in objectives(angel.location, angel)]
    angel.show([Line(f"That way is closed, which leaves {choices([*left, 'attack'])}.", Tone.HINT)])


def finish(victory: Victory) -> None:
    """Tell the end of a part, pay for it, and count it in the war if its season is still going."""
    word, _, rest = victory.raid.purpose.partition("/")
    if word != PURPOSE or not (angels := sorties.winners(victory)):
        return
    season, key = rest.split("/")
    part, going = assault_plan().parts[key], seasons.assault()
    ending = part.ending if victory.arrested else "It is done, though not as it should have been."
    for angel in angels:
        angel.show([BLANK, Line(capital(f"you {part.deed}"), Tone.TITLE), Line(ending)])
    sorties.pay(angels, victory.raid.purpose, live_rules().book.sorties.part, victory.credit)
    if going and going.season == int(season):
        seasons.report_part(angels, part.deed)


def hints(angel: Character) -> Iterator[str]:
    """Yield how to play a part, if the assault is open and the Angel has had none."""
    if (going := seasons.assault()) and not seasons.has_played(angel):
        for key in _left_for(angel, going)[:1]:
            yield f"The assault is open. {_advice(angel, going, key)} `assault` lists the others."
