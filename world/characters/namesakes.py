"""Telling apart people in one room who have the same name, by a number: `Wren` and `Wren 2`."""

from __future__ import annotations

import re
from itertools import count
from typing import TYPE_CHECKING

from game.text.matching import folded_name
from game.text.refusal import Refusal
from world.characters.online import names_of

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter
    from typeclasses.rooms import Room

# In words.
LONGEST_NAME = 3


def labels(room: Room) -> dict[Fighter, str]:
    """Return what each one here is called. Those in a fight keep their names first, then Angels."""
    people = room.people
    found = {one: one.combat.name_of(one) for one in people if one.combat}
    taken = set(map(folded_name, found.values()))
    namesakes = []
    for one in sorted(people, key=lambda one: not one.is_player):
        if one in found:
            continue
        if folded_name(one.key) in taken:
            namesakes.append(one)
        else:
            found[one] = one.key
            taken.add(folded_name(one.key))
    for one in namesakes:
        stem = re.sub(r" \d+$", "", one.key)
        numbered = (f"{stem} {number}" for number in count(2))
        found[one] = next(name for name in numbered if folded_name(name) not in taken)
        taken.add(folded_name(found[one]))
    return {one: found[one] for one in people}


def label(one: Fighter) -> str:
    """Return what one person is called in their room."""
    room = one.location
    if one.combat:
        return str(one.combat.name_of(one))
    # No two Angels share a name, so only a fighter can have taken one's.
    if not room or not (
        _is_a_fighters(one, room) or (not one.is_player and _has_namesake(one, room))
    ):
        return str(one.key)
    return labels(room).get(one) or str(one.key)


def _is_a_fighters(one: Fighter, room: Room) -> bool:
    """Whether someone in the room's fight goes by their name."""
    fighters = room.combat.seats if room.combat else ()
    return folded_name(one.db_key) in map(folded_name, fighters)


def _has_namesake(one: Fighter, room: Room) -> bool:
    names = [folded_name(other.db_key) for other in room.contents]
    return names.count(folded_name(one.db_key)) > 1


def find_first(room: Room, typed: str) -> tuple[Fighter, str]:
    """Return the one person whom the first words name, and the rest of the words, or refuse."""
    words = typed.split()
    for length in range(min(len(words), LONGEST_NAME), 0, -1):
        found = room.find(" ".join(words[:length]))
        if len(found) > 1:
            raise Refusal(f"Whom do you mean: {names_of(found, 'or')}?")
        if found:
            return found[0], " ".join(words[length:])
    raise Refusal(f"Nobody called '{' '.join(words[:1])}' is here. `look` shows who is.")
