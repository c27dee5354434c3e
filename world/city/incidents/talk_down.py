"""Talking criminals into giving up: those of an incident, or a raid's boss."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.combat.protocol import Status
from game.text.english import called
from game.text.views import Line, Tone
from world import areas
from world.areas import text
from world.areas.task_schema import Task
from world.city import payouts
from world.city.cases.generator import patrol_data
from world.city.raids import sites as raids
from world.exploration.obstacles import Objective
from world.records.careers import Custody
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.rooms import Room

GIVEN_UP = Line("They have given up. `cuff` makes it an arrest.", Tone.HINT)
# Seconds before a boss will listen again.
RETRY = 120


def talk_down(angels: Sequence[Character], counts: bool = True) -> None:
    """Make every criminal in the room yield to these Angels, of whom the first did the talking.

    Unless it `counts`, the prisoners are worth nothing at a handover.
    """
    book, angel = live_rules().book, angels[0]
    angel.hidden = False
    custody = Custody(by={one.id: book.law.talked_down * counts for one in angels})
    for one in angel.location.criminals:
        state = one.body.up().down(Status.YIELDED, clock.now() + book.city.lingers)
        one.body.change(replace(state, custody=custody))
        one.settle()


def objectives(room: Room) -> Iterator[Objective]:
    """Yield the chance to talk down a raid's boss, if the boss is standing in this room."""
    raid = raids.of(room)
    if not raid or raid.closed or all(one.key != raid.boss for one in room.criminals):
        return
    boss = {"boss": text.without_braces(called(raid.boss))}
    task = Task.model_validate(text.filled(patrol_data().showdown.model_dump(mode="json"), boss))
    obstacle = task.obstacle(alerts=True).model_copy(update={"retry": RETRY})
    # Failing to talk down a builder's boss may be no risk at all.
    key = f"{room.placement.area}/{task.name}"
    done = partial(_faced, key=key, counts=raid.area in areas.DISTRICTS)
    yield Objective(key, obstacle, task.sign, done, openly=True)


def _faced(angel: Character, key: str, counts: bool) -> None:
    talk_down(payouts.helpers(angel, [key, raids.fought_in(angel.location)]), counts)
    angel.show([GIVEN_UP])
