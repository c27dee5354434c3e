"""An Angel who is beaten in a raid is tied up there, and has to get loose."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from game.text.views import BLANK, Line, Tone
from world.areas.live import sync as live_areas
from world.areas.task_schema import LastResort, Task
from world.city.raids import alarm, sites
from world.city.raids.lines import raid_lines
from world.exploration.challenges import Challenge
from world.exploration.obstacles import Objective
from world.records import decks, obstacles

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room


def tie_up(angel: Character) -> None:
    """Bring a beaten raider round with half their Hit Points, in ropes, where nobody is on guard.

    They get back one of the rests that go unnoticed.
    """
    body, raid, scenes = angel.body, sites.of(angel.location), raid_lines().ropes
    if raid:
        was = sites.progress(raid)
        sites.save_progress(raid, was.but(defeats=was.defeats + 1))
        alarm.give_back_a_rest(raid, angel)
    key = decks.deal(angel.id, "raid/ropes", list(scenes))
    hp = max(body.vitals.hp, body.full_hp // 2)
    body.change(body.up(replace(body.vitals, hp=hp, bleeding=False)).gaining(ropes=key))
    angel.let_others_know(f"{angel.key} is dragged away by the heels.")
    angel.step_to(_lumber_room(angel.location), "{a} is dragged in, and tied up.")
    title = Line(angel.location.key, Tone.TITLE)
    angel.show([BLANK, title, Line(scenes[key].scene), *_challenge(angel).offer(angel)])
    angel.settle()


def objectives(room: Room, angel: Character) -> Iterator[Objective]:
    """Yield an Angel's ways out of their ropes, if they are in any."""
    if angel.body.state.career.ropes and angel.location == room:
        yield from _challenge(angel).objectives(angel)


def _lumber_room(fell_in: Room) -> Room:
    """Return the first room on the way out that has no guard, which may be the street."""
    room, seen = fell_in, set()
    while room not in seen and (way := room.way_home):
        seen.add(room)
        room = way.destination
        if not (room.criminals or room.combat):
            return room
    return live_areas.dojo()


def _challenge(angel: Character) -> Challenge:
    scenes = raid_lines().ropes
    ropes = scenes.get(angel.body.state.career.ropes) or next(iter(scenes.values()))
    key = f"ropes/{angel.id}"
    return Challenge(
        key,
        ropes.tasks,
        ropes.last_resort,
        _get_loose,
        lambda *_: None,
        openly=True,
        forfeit="raises the alarm",
    )


def _get_loose(angel: Character, how: Task | LastResort) -> None:
    obstacles.drop(f"ropes/{angel.id}/")
    angel.body.change(angel.body.state.gaining(ropes=""))
    angel.show([Line("You are loose. `hint` has the way on.", Tone.HINT)])
    if isinstance(how, LastResort):
        alarm.rouse(angel)
