"""An Angel's cases. Each is theirs alone, and all that is stored of it is how far they have got."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.text.views import BLANK, Line, Tone, View
from world.areas import text
from world.areas.case_schema import Case, CaseStep
from world.areas.live import districts
from world.areas.schema import Area
from world.city.cases.generator import CasePlan, plan_case
from world.exploration.obstacles import Objective
from world.records import obstacles
from world.records.areas import PUBLISHED

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room

# Seconds between tries at a task.
RETRY = 10
DOGGEDNESS = {"health": "easy"}
KEEP_AT_IT = "If skill will not do it, keeping at it will. From now on it can be tried with Health."


@dataclass(frozen=True, slots=True)
class OpenCase:
    """A case that an Angel has open, with the number of steps `done`."""

    area_key: str
    area: Area
    plan: CasePlan
    done: int

    @property
    def case(self) -> Case:
        return self.plan.case

    @property
    def step(self) -> CaseStep | None:
        """The next step, or None if only the raid is left."""
        return self.case.steps[self.done] if self.done < len(self.case.steps) else None

    @property
    def room(self) -> str:
        """The key of the room to go to next, or "" if it is no one place."""
        return self.step.room if self.step else self.plan.door

    @property
    def is_written(self) -> bool:
        """Whether a builder wrote it. Any other is generated."""
        return bool(self.plan.way)

    def is_at(self, room: Room) -> bool:
        """Return whether the next step is in this room."""
        return (room.site, room.placement.key) == ((self.area_key, PUBLISHED), self.room)

    def next_step(self, angel: Character) -> View:
        """Return the journal's lines for the next step."""
        why = self.step.journal if self.step else self.case.raid
        help_ = " The dojo has a `companion`, if you want one." * (
            not (self.step or angel.companion)
        )
        return [Line(text.painted(why)), Line(self.orders(angel) + help_, Tone.HINT)]

    def commands(self, angel: Character) -> list[str]:
        """Return what to type for the next step, in order. A clue takes more than typing."""
        step, here = self.step, angel.location
        command = step.kind.command(step, self.area) if step else "raid"
        if self.room:
            is_there, place = self.is_at(here), self.area.rooms[self.room].title
        else:
            is_there = districts.gang_of(here.placement.area) == self.area.district.gang
            place = self.area.name
        return [f"travel {place}"] * (not is_there) + [command] * bool(command)

    def orders(self, angel: Character) -> str:
        """Return `commands` as a sentence."""
        typed = [f"`{command}`" for command in self.commands(angel)]
        if self.step and (advice := self.step.kind.advice(self.area)):
            typed.append(advice)
        return f"Next, {', and then '.join(typed)}."


def open_case(angel: Character, area_key: str) -> OpenCase | None:
    """Return an Angel's open case in an area, or None.

    One whose area has been withdrawn is kept, in case that comes back.
    """
    career, area = angel.body.state.career, districts.every().get(area_key)
    if not area or area_key not in career.cases:
        return None
    found = plan_case(area, career.closed.get(area_key, 0), angel.id)
    return OpenCase(area_key, area, found, career.cases[area_key]) if found else None


def open_cases(angel: Character) -> list[OpenCase]:
    """Return an Angel's open cases in the order of the districts, which is from the easiest."""
    return [one for area_key in districts.every() if (one := open_case(angel, area_key))]


def here(angel: Character) -> OpenCase | None:
    """Return the open case whose next step is in the Angel's room, or None."""
    found = open_case(angel, angel.location.placement.area)
    return found if found and found.is_at(angel.location) else None


def tip_off(angel: Character, area_key: str, gang: str) -> None:
    """Open a case against a gang, unless the Angel has it open already."""
    area_key, state = _home(area_key, gang), angel.body.state
    area = districts.every().get(area_key)
    if area_key in state.career.cases or not area:
        return
    if not (found := plan_case(area, state.career.closed.get(area_key, 0), angel.id)):
        return
    angel.body.change(state.gaining(cases=state.career.cases | {area_key: 0}))
    title = Line(f"A new case: {found.case.name}", Tone.TITLE)
    hint = Line("It will keep. `journal` always says what to do next.", Tone.HINT)
    angel.show([BLANK, title, Line(text.painted(found.case.opening)), hint])


def wants(angel: Character, area_key: str, gang: str) -> bool:
    """Return whether a clue about a gang, found in that area, would be of any use to the Angel."""
    home = _home(area_key, gang)
    return bool(_waiting(angel, gang) or (home and home not in angel.body.state.career.cases))


def clue(angel: Character, area_key: str, gang: str) -> None:
    """Advance the case that is waiting for a clue about this gang, or else open one."""
    if waiting := _waiting(angel, gang):
        advance(waiting, angel)
    else:
        tip_off(angel, area_key, gang)


def _waiting(angel: Character, gang: str) -> OpenCase | None:
    theirs = (one for one in open_cases(angel) if one.area.district.gang == gang)
    return next((one for one in theirs if one.step and one.step.kind.takes_clue), None)


def objectives(angel: Character) -> Iterator[Objective]:
    """Yield the task of the Angel's case in this room, if there is one.

    After one failure it can be tried with Health, so that no case hangs on a skill they lack.
    """
    if (found := here(angel)) and found.step and (task := found.step.task):
        key, ways = f"{_tag(angel)}{task.name}", task.ways
        if obstacles.has_tried(angel.id, key):
            ways = ways | DOGGEDNESS
        obstacle = task.obstacle(tells="" if ways != task.ways else KEEP_AT_IT)
        obstacle = obstacle.model_copy(update={"retry": RETRY, "ways": ways})
        yield Objective(key, obstacle, task.sign, partial(advance, found))


def asking(angel: Character, npc: NPC) -> OpenCase | None:
    """Return the open case whose next step is to ask this NPC, or None."""
    step = (found := here(angel)) and found.step
    return found if step and step.kind.is_answered_by(step, npc.occupant.person) else None


def advance(one: OpenCase, angel: Character) -> None:
    """Store that the next step is done, and show what was learnt and what comes after."""
    assert one.step
    state = angel.body.state
    obstacles.drop(_tag(angel))
    angel.body.change(state.gaining(cases=state.career.cases | {one.area_key: one.done + 1}))
    learnt = [Line(text.painted(one.step.learns))] * (not one.step.kind.is_spoken)
    after = OpenCase(one.area_key, one.area, one.plan, one.done + 1)
    angel.show([*learnt, BLANK, Line(one.case.name, Tone.TITLE), *after.next_step(angel)])


def _tag(angel: Character) -> str:
    """Return the prefix of the keys under which an Angel's tries at tasks are stored."""
    return f"case/{angel.id}/"


def _home(area_key: str, gang: str) -> str:
    """Return the area whose case a clue opens: its own if that is written, or else the gang's."""
    every = districts.every()
    theirs = (key for key, area in every.items() if area.district.gang == gang)
    return min(theirs, key=lambda key: (not every[key].case, key != area_key), default="")
