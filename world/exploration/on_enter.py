"""What happens when an Angel enters a room."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from game.character import trait_triggers
from game.text.refusal import Refusal
from world import signals
from world.characters import ailments
from world.characters import dice as character_dice
from world.combat import start as start_fight
from world.exploration import skill_tests, triggers
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.exits import Exit
    from typeclasses.rooms import Room


def arrive(angel: Character, came_from: Room) -> None:
    """Run all that entering sets off: traits, obstacles, ambushes, triggers and the police."""
    room, sheet, book = angel.location, angel.body.sheet, live_rules().book
    if angel.ghost:
        return
    if room.place.haven:
        if not angel.hidden:
            triggers.meet(room)
        skill_tests.roll_on_entry(angel)
        return
    for trait in sheet.traits if came_from.place.haven else ():
        ailments.trigger_trait(angel, trait, "sets-out")
    met = trait_triggers.met(book, sheet, _surroundings(room), character_dice.dice(), angel.key)
    felt = [
        one
        for key, dose in met.items()
        if (one := ailments.trigger_trait(angel, key, "meets", dose))
    ]
    if any(reaction.bolts for reaction in felt) and (back := _way_back(room, came_from)):
        angel.hidden = False
        back.take(angel, running=True)
        return
    lures = [
        way
        for trait in sheet.focus
        if trait not in met
        if (way := _sense_focus_next_door(angel, trait))
    ]
    skill_tests.roll_on_entry(angel)
    start_fight.spring_ambush(angel)
    if not angel.hidden:
        triggers.meet(room)
    if any(reaction.charges for reaction in felt) and not angel.combat:
        # They may have broken away from this very fight a moment ago.
        with suppress(Refusal):
            start_fight.start_or_join(angel)
    signals.entered_room.send(angel)
    if lures and angel.location == room:
        with suppress(Refusal):
            angel.check_at_liberty()
            lures[0].walk(angel)


def _surroundings(room: Room) -> trait_triggers.Surroundings:
    return trait_triggers.Surroundings(room.place.cues, bool(room.criminals), room.place.thick)


def _sense_focus_next_door(angel: Character, trait: str) -> Exit | None:
    """Set off a trait whose focus is in the next room. Return the exit, if they must take it."""
    book, room, focus = live_rules().book, angel.location, angel.body.sheet.focus[trait]
    if not book.traits[trait].lesser:
        return None
    for way in room.ways_to_run.values():
        there = way.destination
        if there.site == room.site and _surroundings(there).have(book, focus):
            reaction = ailments.trigger_trait(
                angel, trait, "meets", trait_triggers.Dose.TRACE, way.key
            )
            return way if reaction and reaction.pursues else None
    return None


def _way_back(room: Room, came_from: Room) -> Exit | None:
    return next((way for way in room.ways_to_run.values() if way.destination == came_from), None)
