"""An Angel's cases. Each is theirs alone, and all that is stored of it is how far they have got."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.text.matching import fold
from game.text.views import BLANK, Line, Tone, View
from world.areas import text
from world.areas.gangs import gang_words
from world.areas.live import districts
from world.areas.schema import Area
from world.areas.story_schema import Case, CaseStep
from world.city.cases.generator import Inquiry, inquiry
from world.exploration.obstacles import Objective
from world.records import obstacles
from world.records.areas import PUBLISHED

# Seconds between tries at a task.
RETRY = 10
DOGGEDNESS = {"health": "easy"}
KEEP_AT_IT = "If skill will not do it, keeping at it will. From now on it can be tried with Health."


@dataclass(frozen=True, slots=True)
class OpenCase:
    """An open case. `placed` names its area as a Placement does."""

    placed: str
    area: Area
    inquiry: Inquiry
    done: int

    @property
    def case(self) -> Case:
        return self.inquiry.case

    @property
    def step(self) -> CaseStep | None:
        """With none, only the raid is left."""
        return self.case.steps[self.done] if self.done < len(self.case.steps) else None

    @property
    def room(self) -> str:
        """Where to go next, if it is any one place."""
        return self.step.room if self.step else self.inquiry.door

    @property
    def is_written(self) -> bool:
        return bool(self.inquiry.way)

    def is_at(self, room: Any) -> bool:
        return (room.site, room.placement.key) == ((self.placed, PUBLISHED), self.room)

    def next_step(self, angel: Any) -> View:
        why = self.step.journal if self.step else self.case.raid
        help_ = " The dojo has a `companion`, if you want one." * (
            not (self.step or angel.companion)
        )
        return [Line(text.painted(why)), Line(self.orders(angel) + help_, Tone.HINT)]

    def commands(self, angel: Any) -> list[str]:
        """What there is to type, in order. A clue takes more than typing."""
        step, here = self.step, angel.location
        if step and step.do == "clue":
            near = districts.gang_of(here.placement.area) == self.area.district.gang
            return [] if near else [f"travel {self.area.name}"]
        if not step:
            deed = "raid"
        elif step.task:
            deed = f"try {fold(step.task.name)}"
        else:
            deed = f"ask {self.area.everyone[step.person].name} about {fold(step.topic)}"
        return [deed] if self.is_at(here) else [f"travel {self.area.rooms[self.room].title}", deed]

    def orders(self, angel: Any) -> str:
        typed = [f"`{command}`" for command in self.commands(angel)]
        if self.step and self.step.do == "clue":
            gang = gang_words(str(self.area.district.gang))["gang"]
            typed.append(f"let the `scanner` find you one of {gang} to cuff, search and question")
        return f"Next, {', and then '.join(typed)}."


def open_case(angel: Any, placed: str) -> OpenCase | None:
    """One whose area has been withdrawn waits, in case it comes back."""
    career, area = angel.body.state.career, districts.every().get(placed)
    if not area or placed not in career.cases:
        return None
    found = inquiry(area, career.closed.get(placed, 0), angel.id)
    return OpenCase(placed, area, found, career.cases[placed]) if found else None


def open_cases(angel: Any) -> list[OpenCase]:
    """In the order of the districts, which is from the easiest."""
    return [one for placed in districts.every() if (one := open_case(angel, placed))]


def here(angel: Any) -> OpenCase | None:
    """The one whose next step is in this room."""
    found = open_case(angel, angel.location.placement.area)
    return found if found and found.is_at(angel.location) else None


def tip_off(angel: Any, placed: str, gang: str) -> None:
    """Open a case against that gang, if they have none."""
    placed, state = _home(placed, gang), angel.body.state
    area = districts.every().get(placed)
    if placed in state.career.cases or not area:
        return
    if not (found := inquiry(area, state.career.closed.get(placed, 0), angel.id)):
        return
    angel.body.change(state.gaining(cases=state.career.cases | {placed: 0}))
    title = Line(f"A new case: {found.case.name}", Tone.TITLE)
    hint = Line("It will keep. `journal` always says what to do next.", Tone.HINT)
    angel.show([BLANK, title, Line(text.painted(found.case.opening)), hint])


def wants(angel: Any, placed: str, gang: str) -> bool:
    """Whether a clue about that gang, had there, would be of any use to them."""
    home = _home(placed, gang)
    return bool(_waiting(angel, gang) or (home and home not in angel.body.state.career.cases))


def clue(angel: Any, placed: str, gang: str) -> None:
    if waiting := _waiting(angel, gang):
        advance(waiting, angel)
    else:
        tip_off(angel, placed, gang)


def _waiting(angel: Any, gang: str) -> OpenCase | None:
    theirs = (one for one in open_cases(angel) if one.area.district.gang == gang)
    return next((one for one in theirs if one.step and one.step.do == "clue"), None)


def objectives(angel: Any) -> Iterator[Objective]:
    """After one failure, doggedness will do. No case is to hang on a skill that they lack."""
    if (found := here(angel)) and found.step and (task := found.step.task):
        key, ways = f"{_tag(angel)}{task.name}", task.ways
        if obstacles.has_tried(angel.id, key):
            ways = ways | DOGGEDNESS
        obstacle = task.obstacle(tells="" if ways != task.ways else KEEP_AT_IT)
        obstacle = obstacle.model_copy(update={"retry": RETRY, "ways": ways})
        yield Objective(key, obstacle, task.sign, partial(advance, found))


def asking(angel: Any, npc: Any) -> OpenCase | None:
    """The one whose next step is a word with them."""
    found = here(angel)
    return found if found and found.step and found.step.person == npc.occupant.person else None


def advance(one: OpenCase, angel: Any) -> None:
    assert one.step
    state = angel.body.state
    obstacles.drop(_tag(angel))
    angel.body.change(state.gaining(cases=state.career.cases | {one.placed: one.done + 1}))
    learnt = [Line(text.painted(one.step.learns))] * (one.step.do != "ask")
    after = OpenCase(one.placed, one.area, one.inquiry, one.done + 1)
    angel.show([*learnt, BLANK, Line(one.case.name, Tone.TITLE), *after.next_step(angel)])


def _tag(angel: Any) -> str:
    return f"case/{angel.id}/"


def _home(placed: str, gang: str) -> str:
    """Where a clue from there leads: to its own written case, or else to the gang's."""
    every = districts.every()
    theirs = (key for key, area in every.items() if area.district.gang == gang)
    return min(theirs, key=lambda key: (not every[key].case, key != placed), default="")
