"""A case as it stands for one Angel: the plan, their file, and what follows from the two.

The file may be older than the case, which a builder can edit. So a key that the case no longer has
counts for nothing, and nothing in a file can rule out the answer.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from world.areas import case_solver
from world.areas.case_schema import Asked, Case, CaseStep, Edge, Fact, Lead, Option
from world.areas.case_solver import Solution
from world.areas.schema import Area
from world.city.cases.generator import CasePlan
from world.records.areas import PUBLISHED
from world.records.careers import CaseFile
from world.records.rulebooks import live_rules

if TYPE_CHECKING:
    from typeclasses.rooms import Room

# The questions that a raid answers.
OF_THE_RAID: tuple[Asked, ...] = ("where", "when")


@dataclass(frozen=True, eq=False)
class OpenCase:
    """A case that an Angel has open. It is the same object for as long as nothing in it changes."""

    area_key: str
    area: Area
    plan: CasePlan
    file: CaseFile
    # Which copy of the area it is played in.
    instance: str = PUBLISHED

    @property
    def case(self) -> Case:
        return self.plan.case

    @property
    def is_written(self) -> bool:
        """Whether a builder wrote it. Any other is generated."""
        return bool(self.plan.way)

    @property
    def step(self) -> CaseStep | None:
        """The next step of its chain, or None if they are all done."""
        steps, done = self.case.steps, self.file.steps
        is_solved = self.case.questions and self.file.carried >= 1
        return steps[done] if done < len(steps) and not is_solved else None

    @cached_property
    def written_up(self) -> list[str]:
        """The leads that stand for the steps done before it was a mystery. None was followed."""
        sure = case_solver.sure_leads(self.case) if self.file.carried else []
        return list(sure[: ceil(len(sure) * self.file.carried)])

    @cached_property
    def found(self) -> list[str]:
        """The leads whose clues are in hand. One that the area no longer has room for is free."""
        found = [
            key
            for key in dict.fromkeys((*self.written_up, *self.file.found))
            if key in self.case.leads
        ]
        while not (self.step or self.is_written) and (
            gone := [
                key
                for key in case_solver.known_leads(self.case, found)
                if not self._is_in_reach(self.case.leads[key])
            ]
        ):
            found += gone
        return found

    @cached_property
    def lost(self) -> list[str]:
        """The leads whose every way has failed."""
        leads = self.case.leads
        lost = (key for key in self.file.lost if key in leads and key not in self.found)
        return [key for key in lost if not leads[key].is_sure]

    @cached_property
    def leads(self) -> dict[str, Lead]:
        """The leads that can be followed now, by key."""
        known = () if self.step else case_solver.known_leads(self.case, self.found)
        return {key: self.case.leads[key] for key in known if key not in self.lost}

    @property
    def edges(self) -> set[Edge]:
        """What the evidence in hand changes in the raid."""
        return {edge for key in self.found if (edge := self.case.leads[key].edge)}

    @property
    def evidence(self) -> float:
        """The share of its clues that are in hand, which for a chain of steps is all."""
        return len(self.found) / len(self.case.leads) if self.case.leads else 1

    @property
    def alarm(self) -> int:
        return self.file.alarm

    @property
    def mistakes(self) -> int:
        """The wrong guesses. A raid with nobody rightly accused is one."""
        return len(self.file.wrong) + self.file.unnamed

    @property
    def pay_share(self) -> float:
        """The share of the pay that wrong guesses have left."""
        rules = live_rules().book.cases
        return max(rules.least_pay, rules.wrong_pay**self.mistakes)

    def is_settled(self, asked: Asked) -> bool:
        """Return whether a question has been rightly answered, or is not asked."""
        question = self.case.questions.get(asked)
        return not question or question.answer in self.file.right or self.file.carried >= 1

    def is_ruled_out(self, asked: Asked, option: str) -> bool:
        """Return whether an option has been named, and was wrong."""
        return option in self.file.wrong and option != self.case.questions[asked].answer

    def verdict(self, asked: Asked, option: str) -> str:
        """Return "right" or "wrong" of an option that has been named, and otherwise ""."""
        if self.is_settled(asked) and option == self.case.questions[asked].answer:
            return "right"
        return "wrong" * self.is_ruled_out(asked, option)

    def answer(self, asked: Asked) -> Option:
        question = self.case.questions[asked]
        return question.options[question.answer]

    def solutions(self, *more: str) -> list[Solution]:
        """Return the solutions that fit all that the Angel knows, and the clues of `more` leads."""
        facts = [
            Fact(fits=question.answer) if self.is_settled(asked) else Fact(rules_out=key)
            for asked, question in self.case.questions.items()
            for key in question.options
            if self.is_settled(asked) or self.is_ruled_out(asked, key)
        ]
        return case_solver.still_open(self.case, (*self.found, *more), facts)

    def is_proved(self, asked: Asked) -> bool:
        """Return whether all that the Angel knows leaves a question one answer."""
        return self.is_settled(asked) or len({one[asked] for one in self.solutions()}) == 1

    @property
    def may_raid(self) -> bool:
        """Whether the raid is open: the steps are done, and its place and time rightly named."""
        return not self.step and all(map(self.is_settled, OF_THE_RAID))

    @property
    def door(self) -> str:
        """The key of the room from which the raid goes in. It is a secret until `may_raid`."""
        return self.door_of(self.answer("where") if "where" in self.case.questions else None)

    def door_of(self, place: Option | None) -> str:
        """Return the key of the room from which a place is raided."""
        room = place.room if place and place.room else self.plan.door
        return room if self.is_written or room in self._walkable else self.area.entrance

    @property
    def clues(self) -> list[CaseStep | Lead]:
        """The steps that are done and the leads that are followed, in order."""
        followed = (self.case.leads[key] for key in self.found if key not in self.written_up)
        return [*self.case.steps[: self.file.steps], *followed]

    @property
    def helpers(self) -> list[str]:
        """The keys of the residents who have helped with it."""
        return [one.person for one in self.clues if one.person]

    def is_in(self, room: Room, key: str) -> bool:
        """Return whether a live room is the one that has this key in the case's area."""
        return (room.site, room.placement.key) == ((self.area_key, self.instance), key)

    def is_same(self, other: OpenCase) -> bool:
        """Return whether another Angel's open case is this one."""
        mine = (self.area_key, self.case.name, self.plan.seed)
        return mine == (other.area_key, other.case.name, other.plan.seed)

    def with_file(self, **changes: object) -> OpenCase:
        """Return the case with these fields of its file changed. `progress.save` stores it."""
        return replace(self, file=self.file.but(**changes))

    @cached_property
    def _walkable(self) -> set[str]:
        return set(self.area.public.open_walk)

    def _is_in_reach(self, lead: Lead) -> bool:
        if not lead.room:
            return True
        if lead.room not in self._walkable:
            return False
        people = (one.person for one in self.area.rooms[lead.room].occupants)
        return not lead.person or lead.person in people
