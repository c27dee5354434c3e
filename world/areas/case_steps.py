"""The kinds of step in a case: each is one class, with its keys and its checks.

To add one, subclass `StepKind` here, list it in `STEP_KINDS`, and give the `step` command a
template for it in `world/data/stories.yaml`. A step is done when its `task` is passed, when its
`person` is asked, or by a clue if it `takes_clue`. For any other way, the code that sees it happen
calls `world.city.cases.progress.advance`.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, final

from game.documents.schema import Problem, Where
from game.rulebook.builtin_keys import STATS
from game.text.matching import fold
from game.text.refusal import Refusal

if TYPE_CHECKING:
    from world.areas.case_schema import CaseStep
    from world.areas.schema import Area

# The keys of a step that only some kinds have.
OPTIONAL_KEYS = ("room", "person", "topic", "task")

_ABOUT = re.compile(r"\s+about\s+", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class StepRequest:
    """What a builder typed after `step <kind>`, and the key of the room that they are in.

    `find_person` turns the name of an NPC there into a person's key, and that of a thing into "".
    """

    text: str
    room: str
    find_person: Callable[[str], str]


class StepKind(ABC):
    """What one value of a step's `do` means, to the schema and to builders."""

    word: ClassVar[str]
    # Its clause in the schema's description of `do`.
    summary: ClassVar[str]
    # Those of OPTIONAL_KEYS that it must have. It may have none of the others.
    needs: ClassVar[tuple[str, ...]] = ()
    # Whether a clue about the gang does it.
    takes_clue: ClassVar[bool] = False

    @abstractmethod
    def fill(self, template: dict[str, Any], request: StepRequest) -> None:
        """Fit its template, as a file would have it, to a builder's request, or raise a Refusal."""

    def faults(self, step: CaseStep, area: Area, where: Where) -> Iterator[Problem]:
        """Yield whatever would stop some Angel, alone, from doing it."""
        if step.room and step.room not in area.public.open_walk:
            yield Problem("its room is behind an obstacle, or in the hideout", *where, "room")


@final
class Ask(StepKind):
    """Ask an NPC about a topic."""

    word = "ask"
    summary = "ask someone"
    needs = ("room", "person", "topic")

    def fill(self, template: dict[str, Any], request: StepRequest) -> None:
        whom, *topic = _ABOUT.split(request.text.strip(), maxsplit=1)
        if not (person := request.find_person(whom)):
            raise Refusal("Name an NPC who is here, as in `step ask porter about keys`.")
        template |= {"room": request.room, "person": person}
        template["topic"] = fold("".join(topic)) or template["topic"]

    def faults(self, step: CaseStep, area: Area, where: Where) -> Iterator[Problem]:
        if out_of_reach := list(super().faults(step, area, where)):
            yield from out_of_reach
            return
        stays = (one for one in area.rooms[step.room].occupants if not (one.patrol or one.role))
        if step.person not in (one.person for one in stays):
            yield Problem(f"{step.person} must stand in that room", *where, "person")
        elif area.everyone[step.person].criminal:
            yield Problem("a criminal cannot be asked", *where, "person")


@final
class Try(StepKind):
    """Pass a task in a room."""

    word = "try"
    summary = "try a task"
    needs = ("room", "task")

    def fill(self, template: dict[str, Any], request: StepRequest) -> None:
        template["room"] = request.room
        if name := request.text.strip().removeprefix("=").strip():
            template["task"]["name"] = name

    def faults(self, step: CaseStep, area: Area, where: Where) -> Iterator[Problem]:
        yield from super().faults(step, area, where)
        if step.task and (step.task.calls_on or not set(step.task.ways) & set(STATS)):
            yield Problem("it needs a way that is a bare stat, and may call on nothing", *where)


@final
class Clue(StepKind):
    """Get a clue from one of the gang, anywhere on its ground."""

    word = "clue"
    summary = "get another clue out of the gang"
    takes_clue = True

    def fill(self, template: dict[str, Any], request: StepRequest) -> None:
        if request.text:
            raise Refusal("`step clue` takes nothing after it: a clue can be had anywhere.")


STEP_KINDS: Mapping[str, StepKind] = {kind.word: kind for kind in (Ask(), Try(), Clue())}
