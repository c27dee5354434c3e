"""Following a lead or a step in its room: asking, examining, and trying its tasks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from game.documents.schema import Schema
from game.documents.shipped import Shipped
from game.rulebook.builtin_keys import HEARING
from game.rulebook.sections.obstacles import Obstacle, Result
from game.text.matching import fold, match_names
from game.text.views import Block, Line, Tone, View
from world import DATA
from world.areas import text
from world.areas.case_schema import CaseStep, Lead
from world.areas.gangs import Choice
from world.areas.task_schema import LastResort, Task
from world.city import payouts
from world.city.cases import progress
from world.city.cases.open_case import OpenCase
from world.city.raids.alarm import forewarning
from world.exploration import guards
from world.exploration.challenges import Challenge, name_of
from world.exploration.obstacles import Objective
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.characters import Character
    from typeclasses.npcs import NPC
    from typeclasses.rooms import Room

# Stands for the key of a lead, where it is the next step of the chain. No key can be so spelt.
STEP = "+step"
EXAMINED = Result(says="{a} {a:look} it over.")


class LastResorts(Schema):
    """The contents of last_resorts.yaml."""

    last_resorts: Choice[LastResort]


@cache
def _stock_resorts() -> tuple[LastResort, ...]:
    return Shipped(DATA / "last_resorts.yaml").parse(LastResorts).last_resorts


@dataclass(frozen=True, slots=True)
class Inquiry:
    """A lead that an Angel can follow now. The next step of a chain is one too.

    With a `mate`, the case is that crewmate's: the Angel rolls for them, and has no last resort.
    """

    angel: Character
    case: OpenCase
    key: str
    lead: Lead
    mate: Character | None = None

    @property
    def owner(self) -> Character:
        return self.mate or self.angel

    @property
    def name(self) -> str:
        return fold(self.lead.name)

    @property
    def challenge(self) -> Challenge:
        """Its tasks and its last resort."""
        number = self.case.file.steps if self.key == STEP else ""
        key = f"{progress.tries_key(self.owner, self.case)}{self.key}{number}"
        resort = None if self.mate else self.lead.last_resort
        alarm = "raises the alarm" * bool(live_rules().book.cases.resort_alarm)
        return Challenge(key, self.lead.tasks, resort, self._passed, self._failed, forfeit=alarm)

    def objectives(self) -> list[Objective]:
        """Return what the Angel can `try` for it, the likeliest first."""
        if self.lead.tasks:
            return list(self.challenge.objectives(self.angel))
        if self.lead.person:
            return []
        about = text.painted(self.lead.journal)
        look = Obstacle.model_construct(about=about, ways={}, passed=EXAMINED, failed=EXAMINED)
        sign = f"There is something here for {self.case.case.name}: {self.lead.name}."
        return [
            Objective(f"{self.challenge.key}/{self.name}", look, sign, lambda _: self.succeed())
        ]

    @property
    def introduction(self) -> str:
        """What its ways and its clue are about. Those of a step say so themselves."""
        return "" if self.key == STEP else text.painted(self.lead.journal)

    def offer(self) -> View:
        """Return the ways to get its clue, or that the Angel has none."""
        none = Line("That takes a skill which you do not have. The case can do without.", Tone.HINT)
        return self.challenge.offer(self.angel) or [none]

    def succeed(self, heard: bool = False) -> None:
        """Give its clue to the case's owner, and to crewmates beside them with the same case."""
        sharers = list(progress.sharers(self.owner, self.case))
        mine = progress.open_case(self.owner, self.case.area_key) or self.case
        if self.mate and self.angel.id not in mine.file.partners:
            mine = mine.with_file(partners=(*mine.file.partners, self.angel.id))
        for angel, one in ((self.owner, mine), *sharers):
            was_told, learnt = heard and angel is self.angel, list[Block]()
            if self.key == STEP:
                if one.step and one.step == self.case.step:
                    learnt += progress.advance(angel, one, was_told)
            elif not one.step and self.key not in one.found:
                learnt += progress.learn(angel, one, self.key, was_told)
            if learnt and angel is self.mate:
                share = f"That goes in {angel.key}'s journal, and earns you a share of the case."
                self.angel.show([*learnt[int(heard) :], Line(share, Tone.HINT)])

    def _passed(self, angel: Character, way: Task | LastResort) -> None:
        raised = live_rules().book.cases.resort_alarm * isinstance(way, LastResort)
        alarm = progress.save(self.owner, self.case.with_file(alarm=self.case.alarm + raised)).alarm
        people = angel.location.npcs if self.lead.person and not angel.lacks(HEARING) else ()
        witness = next((one for one in people if one.occupant.person == self.lead.person), None)
        if witness:
            witness.speak(text.painted(self.lead.learns), angel)
        elif isinstance(way, LastResort) and self.introduction:
            angel.show([Line(self.introduction, Tone.QUIET)])
        self.succeed(heard=bool(witness))
        if raised:
            told = f"Word gets back: the alarm is now {alarm}. {forewarning(alarm)}"
            angel.show([Line(told, Tone.HINT)])

    def _failed(self, angel: Character, task: Task) -> None:
        owner, *crew = payouts.with_crewmates(self.owner)
        ways = [replace(self, angel=owner, mate=None)]
        ways += [replace(self, angel=one, mate=owner) for one in crew]
        if not any(one.objectives() for one in ways):
            progress.save(self.owner, self.case.with_file(lost=(*self.case.file.lost, self.key)))
            angel.show([Line("That lead is lost. The case can be solved without it.", Tone.HINT)])


def inquiries(angel: Character, one: OpenCase, mate: Character | None = None) -> list[Inquiry]:
    """Return all that an Angel can follow now in a case, which is their own or a `mate`'s."""
    return [Inquiry(angel, one, key, lead, mate) for key, lead in open_leads(one).items()]


def open_leads(one: OpenCase) -> dict[str, Lead]:
    """Return a case's open leads by key, or the next step of its chain as one."""
    return {STEP: _as_lead(one.step, one.file.steps)} if one.step else one.leads


def in_room(angel: Character) -> list[Inquiry]:
    """Return all that an Angel can follow in their room, for themselves or a crewmate beside them.

    Of two that would answer to one name, their own is kept.
    """
    own = [(None, one) for one in filter(None, [progress.local(angel)])]
    found: list[Inquiry] = []
    for mate, one in (*own, *progress.of_the_crew(angel, beside=True)):
        taken = {name for it in found for name in _names(it.lead)}
        found += [
            it
            for it in inquiries(angel, one, mate)
            if one.is_in(angel.location, it.lead.room) and taken.isdisjoint(_names(it.lead))
        ]
    return found


def _names(lead: Lead) -> list[str]:
    return [fold(one.name) for one in (lead, *lead.tasks, lead.last_resort) if one]


def _as_lead(step: CaseStep, number: int) -> Lead:
    stock = _stock_resorts()
    return Lead.model_construct(
        source="witness" if step.person else "scene" if step.room else "prisoner",
        name=step.task.name if step.task else step.topic,
        journal=step.journal,
        room=step.room,
        person=step.person,
        tasks=(step.task,) if step.task else (),
        last_resort=step.last_resort or stock[number % len(stock)],
        learns=step.learns,
    )


def objectives(room: Room, angel: Character) -> Iterator[Objective]:
    """Yield what an Angel can `try` in their room for a case."""
    for one in in_room(angel) if angel.location == room else ():
        ways = one.objectives()
        if ways and one.lead.tasks and one.introduction:
            ways[0] = replace(ways[0], sign=f"{one.introduction} {ways[0].sign}")
        yield from ways


def examine(angel: Character, typed: str) -> bool:
    """Follow the scene or record here that `typed` names, or each of them if it names nothing.

    One that has tasks only shows them. Returns False if there is none, or if a task has the name.
    """
    words = set(typed.removeprefix("the ").split())
    meant = [
        one for one in in_room(angel) if words <= set(one.name.split()) and not one.lead.person
    ]
    if angel.combat or not meant:
        return False
    ways = (name_of(way) for one in meant if one.lead.tasks for way in one.objectives())
    if typed and (angel.location.find(typed) or match_names(typed, list(ways))):
        return False
    for one in meant:
        if one.lead.tasks:
            angel.show([Line(text.painted(one.lead.journal), Tone.QUIET), *one.offer()])
        else:
            angel.check_free()
            guards.provoke(angel)
            one.succeed()
    return True


def topics(angel: Character, npc: NPC) -> Iterator[tuple[str, str]]:
    """Yield what an NPC can be asked about for a case. One who needs winning over has no answer."""
    for one in _of_witness(angel, npc):
        yield one.name, "" if one.lead.tasks else text.painted(one.lead.learns)


def note_answer(angel: Character, npc: NPC, topic: str, answer: str) -> None:
    """Take a witness's clue, or show the ways to get it out of them."""
    for one in (one for one in _of_witness(angel, npc) if one.name == topic):
        if one.lead.tasks:
            told = f"{one.introduction} {npc.told('{a} will not simply tell you.')}"
            angel.show([Line(told.lstrip(), Tone.QUIET), *one.offer()])
            return
        # They may not have heard it, and a case must not hang on that.
        if angel.lacks(HEARING):
            angel.show([Line(f"It is written down for you: {answer}")])
        one.succeed(heard=True)
        return


def _of_witness(angel: Character, npc: NPC) -> list[Inquiry]:
    return [one for one in in_room(angel) if one.lead.person == npc.occupant.person]
