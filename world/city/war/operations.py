"""Stopping an operation, by a short raid on the lieutenant who planned it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.text.matching import fold, match_names
from game.text.refusal import Refusal
from game.text.views import BLANK, Line, Tone
from game.war.state import Operation
from world.areas import RAID
from world.areas.live import blocks, districts
from world.areas.war_schema import leaders, operation_kinds
from world.city.raids.plans import Victory
from world.city.war import ground, plans, sorties, wording
from world.city.war.dens import Den
from world.records import obstacles
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character

PURPOSE = "operation"
ROOFTOP = "rooftop"


def _purpose(one: Operation) -> str:
    return f"{PURPOSE}/{one.number}/{one.kind}"


def _name(one: Operation) -> str:
    return leaders().lieutenants[one.lieutenant].name


def den(one: Operation) -> Den:
    """Return where an operation is, and who is there."""
    kind, who = operation_kinds()[one.kind], leaders().lieutenants[one.lieutenant]
    scene = wording.of_operation(kind.scene, one)
    blueprint = ROOFTOP if _is_aloft(one.block) else kind.dens[one.number % len(kind.dens)]
    return Den(
        blueprint,
        one.number,
        one.gang,
        who.person,
        scene,
        kind.objective,
        kind.ward,
        prize=kind.prize,
    )


def _is_aloft(block_id: str) -> bool:
    """Return whether a block's heart is on the roofs, where no street or shop could be."""
    block = blocks.every().get(block_id)
    area = districts.every().get(block.area_key) if block else None
    return bool(block and area and "roof" in area.rooms[block.heart].venues)


def meant(angel: Character, typed: str) -> Operation | None:
    """Return the operation that `raid` with these words is for, or None if it is for none.

    With no words it is one in this block. A lieutenant of whom nothing is known is refused.
    """
    block = ground.block_of(angel.location)
    known = sorted(plans.known_to(angel), key=lambda one: one.block != block)
    if not typed:
        return next((one for one in known if one.block == block), None)
    for one in known:
        if match_names(typed, [_name(one)]):
            return one
    for who in leaders().lieutenants.values():
        if typed == fold(who.name):
            raise Refusal(
                f"You know of nothing by {who.name} that is left to stop. `turf` lists what "
                "you have found out, and prisoners give away more."
            )
    return None


async def go_in(angel: Character, one: Operation) -> None:
    """Begin the Angel's own raid on an operation."""
    await sorties.go_in(angel, one.block, _purpose(one), den(one))


def note_failed_objective(angel: Character) -> None:
    """Record that a raid's objective has been failed, which no later fight in it can mend."""
    if (area := angel.location.placement.area).startswith(RAID):
        obstacles.save(angel.id, f"{area}/+spoilt", obstacles.Tried(False, None))


def finish(victory: Victory) -> None:
    """Tell the end of a raid on an operation, pay for it, and count it in the war."""
    word, _, rest = victory.raid.purpose.partition("/")
    if word != PURPOSE or not (angels := sorties.winners(victory)):
        return
    (number, key), rules = rest.split("/"), live_rules().book.sorties
    kind, spoilt = operation_kinds()[key], f"{RAID}{victory.raid.pk}/+spoilt"
    is_spoilt = any(obstacles.has_tried(one.id, spoilt) for one in victory.angels)
    title = Line(f"Stopped{', at a cost' * is_spoilt}: {kind.name}", Tone.TITLE)
    for angel in angels:
        angel.show([BLANK, title, Line(kind.spoilt if is_spoilt else kind.stopped)])
    part = (rules.spoilt if is_spoilt else 1) * victory.credit
    sorties.pay(angels, victory.raid.purpose, rules.operation, part)
    plans.report_stopped(int(number), angels)


def hints(angel: Character) -> Iterator[str]:
    """Yield how to stop each operation that an Angel knows of, any in this block first."""
    block = ground.block_of(angel.location)
    for one in sorted(plans.known_to(angel), key=lambda one: one.block != block):
        way, name = sorties.way_to(angel, one.block, _purpose(one)), _name(one)
        first = f"`{way}`, and then " * bool(way)
        plan = f"{name} is planning {operation_kinds()[one.kind].name}"
        yield f"{plan} in {wording.block_name(one.block)}. To stop it, {first}`raid {fold(name)}`."
