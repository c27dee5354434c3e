"""Storing a character's sheet, state, combat preferences and profile: one `SheetRecord`."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.conf import settings

from game.character import healing
from game.character.policies import AT_FIRST, Policies
from game.character.sheet import Sheet, Vitals
from game.creation.draft import Profile
from game.rulebook import RuleBook
from game.rulebook.builtin_keys import AUTO
from world.records.careers import Career, Custody
from world.records.models import SheetRecord

FORMAT = 3


@dataclass(frozen=True, slots=True)
class Health:
    """Hit Points and wounds between fights.

    Rest and bleeding are each a start and a rate, and not a run of writes, so they go on while
    nobody looks. Whoever is `beaten` (it says how) can do nothing until `back_at`.
    """

    hp: int
    wounds: int = 0
    dying: bool = False
    treated: bool = False
    bleeding_since: float | None = None
    resting_since: float | None = None
    healing: int = 0
    beaten: str = ""
    back_at: float = 0


@dataclass(frozen=True, slots=True)
class Training:
    """Learning that is not on the sheet. `experience` is what is left of all they `earned`."""

    experience: int = 0
    earned: int = 0
    lessons: tuple[str, ...] = ()
    studied: tuple[tuple[str, str], ...] = ()
    may_rebuild: bool = False


@dataclass(frozen=True, slots=True)
class Timers:
    """When each condition (`ailments`) and each cooldown (`waits`) wears off."""

    ailments: Mapping[str, float] = field(default_factory=dict)
    waits: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Reputation:
    """The numbers by which the city ranks an Angel."""

    standing: int = 0
    arrests: int = 0


@dataclass(frozen=True, slots=True)
class CharacterState:
    """Everything about a fighter that changes in play, apart from their sheet and gear.

    It is immutable: each method returns a changed copy, which `Body.change` saves. Every field of
    `health`, `training`, `timers` and `reputation` is a column of `SheetRecord`. `career` and
    `custody` are a JSON column each, so a new field in them needs no migration.
    """

    health: Health
    luck: int
    cash: int = 0
    training: Training = Training()
    timers: Timers = field(default_factory=Timers)
    reputation: Reputation = Reputation()
    career: Career = field(default_factory=Career)
    custody: Custody = field(default_factory=Custody)

    @classmethod
    def from_columns(cls, row: Mapping[str, Any]) -> "CharacterState":
        """Build a state from the values of a `SheetRecord`'s columns."""

        def part[Part](kind: type[Part], **converted: object) -> Part:
            return kind(**{name: row[name] for name in kind.__annotations__} | converted)

        studied = tuple(map(tuple, row["studied"]))
        return cls(
            part(Health),
            row["luck"],
            row["cash"],
            part(Training, lessons=tuple(row["lessons"]), studied=studied),
            part(Timers),
            part(Reputation),
            Career(**row["career"]),
            Custody(**row["custody"]),
        )

    def columns(self) -> dict[str, Any]:
        """Return the values to store, by the names of `SheetRecord`'s columns."""
        parts = self.health, self.training, self.timers, self.reputation
        return {name: getattr(part, name) for part in parts for name in part.__match_args__} | {
            "luck": self.luck,
            "cash": self.cash,
            "career": self.career.stored(),
            "custody": self.custody.stored(),
        }

    def vitals(self, book: RuleBook, sheet: Sheet, now: float) -> Vitals:
        """Return their vitals at this moment, after any bleeding and rest."""
        health = self.health
        lost = _periods(health.bleeding_since, now, book.injury.bleeds_every)
        vitals = Vitals(
            min(health.hp - lost, sheet.max_hp(book)),
            min(self.luck, book.luck.cap),
            health.wounds,
            health.bleeding_since is not None,
            health.dying,
            health.treated,
            self.training.studied,
        )
        weeks = _periods(health.resting_since, now, book.healing.week)
        return healing.rested(book, sheet, vitals, weeks, health.healing)

    def up_with(self, vitals: Vitals, last_bled: float) -> "CharacterState":
        """Put them on their feet, with these vitals."""
        bleeding_since = last_bled if vitals.bleeding else None
        return replace(
            self,
            health=Health(vitals.hp, vitals.wounds, vitals.dying, vitals.treated, bleeding_since),
            luck=vitals.luck,
            training=replace(self.training, studied=vitals.studied),
        )

    def resting(self, since: float, healing: int) -> "CharacterState":
        """Start a rest that heals at this rate."""
        return replace(self, health=replace(self.health, resting_since=since, healing=healing))

    def down(self, how: str, until: float) -> "CharacterState":
        """Mark them as beaten until then."""
        return replace(self, health=replace(self.health, beaten=how, back_at=until))

    def earning(self, points: int) -> "CharacterState":
        """Add experience, both to what they may spend and to their total."""
        had = self.training
        training = replace(had, experience=had.experience + points, earned=had.earned + points)
        return replace(self, training=training)

    def with_training(
        self, experience: int | None = None, lessons: tuple[str, ...] | None = None
    ) -> "CharacterState":
        """Set the experience left to spend, or the lessons taken, or both."""
        training = replace(
            self.training,
            experience=self.training.experience if experience is None else experience,
            lessons=self.training.lessons if lessons is None else lessons,
        )
        return replace(self, training=training)

    def gaining(self, cash: int = 0, standing: int = 0, **career: object) -> "CharacterState":
        """Add cash and standing, and set fields of the career. A loss stops at zero."""
        standing = max(0, self.reputation.standing + standing)
        return replace(
            self,
            cash=max(0, self.cash + cash),
            reputation=replace(self.reputation, standing=standing),
            career=self.career.but(**career),
        )

    def arresting(self, count: int) -> "CharacterState":
        """Add to their count of arrests."""
        arrests = self.reputation.arrests + count
        return replace(self, reputation=replace(self.reputation, arrests=arrests))

    def with_ailments(self, ailments: Mapping[str, float]) -> "CharacterState":
        return replace(self, timers=replace(self.timers, ailments=ailments))

    def ailing(self, key: str, now: float, seconds: int) -> "CharacterState":
        """Put them under a condition for so long. A second dose never shortens the first."""
        ailments = self.timers.ailments
        until = max(now + seconds, ailments.get(key, 0))
        return self.with_ailments(_current(ailments, now) | {key: until})

    def waiting(self, key: str, now: float, seconds: int) -> "CharacterState":
        """Start a cooldown."""
        waits = _current(self.timers.waits, now) | {key: now + seconds}
        return replace(self, timers=replace(self.timers, waits=waits))

    def wait_for(self, key: str, now: float) -> int:
        """Return the seconds left of a cooldown, or 0 if it is over."""
        return max(0, math.ceil(self.timers.waits.get(key, 0) - now))


@dataclass(frozen=True, slots=True)
class CombatPreferences:
    """How a player has asked to fight, where the rules do not stop to ask."""

    policies: Policies = AT_FIRST
    tactics: str = AUTO


def create(fighter_id: int, sheet: Sheet, state: CharacterState) -> None:
    """Store a sheet and a state in place of any that they had, and leave the rest of the row."""
    values = {"format": FORMAT, "sheet": sheet.model_dump(mode="json"), **state.columns()}
    SheetRecord.objects.update_or_create(pk=fighter_id, defaults=values)


def load(fighter_id: int) -> tuple[Sheet, CharacterState, CombatPreferences, Profile]:
    """Return all that is stored of a fighter, in the order that `Body` takes it."""
    record = SheetRecord.objects.get(pk=fighter_id)
    preferences = CombatPreferences()
    if record.policies:
        preferences = CombatPreferences(Policies.model_validate(record.policies), record.tactics)
    profile = Profile.model_validate(record.profile)
    return (
        _sheet(record.format, record.sheet),
        CharacterState.from_columns(vars(record)),
        preferences,
        profile,
    )


def _sheet(format: int, stored: Mapping[str, Any]) -> Sheet:
    if format > FORMAT:
        raise ValueError(f"this sheet is in format {format}, from a later release")
    return Sheet.model_validate(stored)


def of_angels() -> Iterator[tuple[str, Sheet, Policies]]:
    """Yield the name, sheet and policies of every player's character, reading a row at a time."""
    rows = SheetRecord.objects.filter(fighter__db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS)
    for pk in list(rows.values_list("pk", flat=True)):
        for name, format, sheet, policies in rows.filter(pk=pk).values_list(
            "fighter__db_key", "format", "sheet", "policies"
        ):
            yield name, _sheet(format, sheet), Policies.model_validate(policies)


def best_standing(fighter_ids: Collection[int]) -> int:
    """Return the highest standing among these characters."""
    rows = SheetRecord.objects.filter(pk__in=fighter_ids)
    return max(rows.values_list("standing", flat=True), default=0)


def holds(fighter_id: int, sheet: Sheet) -> bool:
    """Return whether this is the sheet that is stored for them."""
    stored = SheetRecord.objects.filter(pk=fighter_id).values_list("format", "sheet").first()
    return stored is not None and _sheet(*stored) == sheet


def save_profile(fighter_id: int, profile: Profile) -> None:
    SheetRecord.objects.filter(pk=fighter_id).update(profile=profile.model_dump(mode="json"))


def save(fighter_id: int, state: CharacterState) -> None:
    SheetRecord.objects.filter(pk=fighter_id).update(**state.columns())


def save_preferences(fighter_id: int, preferences: CombatPreferences) -> None:
    policies = preferences.policies.model_dump(mode="json")
    SheetRecord.objects.filter(pk=fighter_id).update(policies=policies, tactics=preferences.tactics)


def _periods(since: float | None, now: float, seconds: int) -> int:
    return 0 if since is None else int(max(0, now - since) // seconds)


def _current(times: Mapping[str, float], now: float) -> dict[str, float]:
    return {key: until for key, until in times.items() if until > now}
