"""A fighter's sheet, wounds, money and gear, as the records have them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from django.db import transaction

from game.character.experience import Student
from game.character.gear import Gear
from game.character.healing import mends_at_once
from game.character.sheet import Sheet, Vitals
from game.character.skill_tests import Doer
from game.character.trait_triggers import Dose, cravings
from game.creation.draft import Profile
from world.records import character_state, items
from world.records.character_state import CharacterState, CombatPreferences, Health
from world.records.rulebooks import live_rules
from world.runtime import clock

if TYPE_CHECKING:
    from typeclasses.fighters import Fighter


def respite(trait: str, dose: Dose = Dose.FULL) -> str:
    """Return the key of the wait during which that dose leaves a trait's owner alone."""
    return f"trait/{trait}" + f"/{dose.name.lower()}" * (dose is not Dose.FULL)


class Body:
    """A fighter's stored sheet, state, preferences and profile, and the ways to change them.

    During a fight the fight owns the numbers, and this holds them as they were before it.
    """

    def __init__(
        self,
        fighter_id: int,
        sheet: Sheet,
        state: CharacterState,
        preferences: CombatPreferences,
        profile: Profile,
    ) -> None:
        self.fighter_id, self.sheet, self.state = fighter_id, sheet, state
        self.preferences, self.profile = preferences, profile

    @classmethod
    def create(cls, fighter_id: int, sheet: Sheet) -> Body:
        """Store a new, unhurt body with this sheet."""
        fresh = Vitals.fresh(live_rules().book, sheet)
        state = CharacterState(Health(fresh.hp), fresh.luck)
        character_state.create(fighter_id, sheet, state)
        return cls(fighter_id, sheet, state, CombatPreferences(), Profile())

    @property
    def ailments(self) -> Mapping[str, float | None]:
        """The conditions that they are under, and when each ends, if it does so by itself."""
        book, now, state = live_rules().book, clock.now(), self.state
        passing = {key: end for key, end in state.timers.ailments.items() if end > now}
        unfed = {
            trigger.apply: None
            for trait, trigger in cravings(book, self.sheet).items()
            if not state.wait_for(respite(trait), now)
        }
        return {key: end for key, end in {**passing, **unfed}.items() if key in book.conditions}

    @property
    def senses(self) -> Doer:
        """Their sheet and conditions: enough to say what they perceive, without reading gear."""
        return Doer(self.sheet, tuple(self.ailments))

    @property
    def doer(self) -> Doer:
        """Their sheet, conditions and gear, as a skill test takes them."""
        return replace(self.senses, things=tuple(thing.kind for thing in self.gear))

    @property
    def student(self) -> Student:
        """Their sheet, experience and lessons, as training takes them."""
        return Student(self.sheet, self.state.training.experience, self.state.training.lessons)

    @property
    def vitals(self) -> Vitals:
        return self.state.vitals(live_rules().book, self.sheet, clock.now())

    @property
    def gear(self) -> Gear:
        """Their things, as the records have them now."""
        return items.held_by(self.fighter_id)

    @property
    def full_hp(self) -> int:
        return self.sheet.max_hp(live_rules().book)

    @property
    def hurt(self) -> bool:
        return self.vitals.hp < self.full_hp

    @property
    def resting(self) -> bool:
        return self.state.health.resting_since is not None

    @property
    def health_in_words(self) -> str:
        vitals = self.vitals
        return vitals.state(live_rules().book, self.sheet) + ", and bleeding" * vitals.bleeding

    def up(self, vitals: Vitals | None = None) -> CharacterState:
        """Return their state once on their feet, with these vitals or those that they have."""
        now, since = clock.now(), self.state.health.bleeding_since
        # Bleeding keeps its beat, or doing something every minute would put it off for ever.
        begun = 0 if since is None else (now - since) % live_rules().book.injury.bleeds_every
        return self.state.up_with(vitals or self.vitals, now - begun)

    def harmed(self, points: int) -> CharacterState:
        """Return their state after harm outside a fight, which never knocks them out."""
        book, vitals = live_rules().book, self.vitals
        least = book.shock.unconscious_at + 1
        points = max(0, points - mends_at_once(book, self.sheet))
        if (hp := max(vitals.hp - points, min(vitals.hp, least))) == vitals.hp:
            return self.up()
        return self.up(replace(vitals, hp=hp, treated=False))

    def grow(self, student: Student) -> None:
        """Save the sheet, experience and lessons that training has led to."""
        state = self.state.with_training(student.experience, student.lessons)
        character_state.create(self.fighter_id, student.sheet, state)
        self.sheet, self.state = student.sheet, state

    def save_profile(self, profile: Profile) -> None:
        """Save a new profile."""
        character_state.save_profile(self.fighter_id, profile)
        self.profile = profile

    def change(self, state: CharacterState) -> None:
        """Save a new state. Every change of state goes through this, or through `saving`."""
        if state != self.state:
            character_state.save(self.fighter_id, state)
            self.state = state

    def rest(self, healing: int) -> None:
        if not self.resting:
            self.change(self.state.resting(clock.now(), healing))

    def stop_resting(self) -> None:
        if self.resting:
            self.change(self.up())


@contextmanager
def saving[Who: Fighter](states: Mapping[Who, CharacterState]) -> Iterator[None]:
    """Save these fighters' states in one transaction with whatever is written inside it."""
    with transaction.atomic():
        for fighter, state in states.items():
            character_state.save(fighter.id, state)
        yield
    for fighter, state in states.items():
        fighter.body.state = state
