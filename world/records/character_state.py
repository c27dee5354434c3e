"""Keeping a sheet, and the wounds, money and policies that go with it."""

import math
from collections.abc import Callable, Collection, Iterator, Mapping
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

type Stored = Mapping[str, Any]

# What brings a sheet of each older format to the next.
UPGRADES: Mapping[int, Callable[[Stored], Stored]] = {
    1: lambda sheet: {"traits": [], "critical": [], **sheet},
    2: lambda sheet: {"focus": {}, "sold": [], "tongue": None, **sheet},
}


@dataclass(frozen=True, slots=True)
class CharacterState:
    """The shape that someone is in between fights.

    Rest and bleeding are each a start and a rate, and not a run of writes, so they go on while
    nobody looks. Whoever is `beaten` (it says how) can do nothing until `back_at`.

    `experience` is what is left to spend of all that was `earned`. `ailments` are conditions, and
    `waits` anything else that wears off, each with the time at which it does.
    """

    hp: int
    luck: int
    resting_since: float | None = None
    healing: int = 0
    beaten: str = ""
    back_at: float = 0
    cash: int = 0
    wounds: int = 0
    bleeding_since: float | None = None
    dying: bool = False
    treated: bool = False
    studied: tuple[tuple[str, str], ...] = ()
    experience: int = 0
    earned: int = 0
    lessons: tuple[str, ...] = ()
    ailments: Mapping[str, float] = field(default_factory=dict)
    waits: Mapping[str, float] = field(default_factory=dict)
    may_rebuild: bool = False
    standing: int = 0
    arrests: int = 0
    career: Career = field(default_factory=Career)
    custody: Custody = field(default_factory=Custody)

    def up_with(self, vitals: Vitals, last_bled: float) -> "CharacterState":
        """On their feet, with these vitals."""
        return replace(
            self,
            hp=vitals.hp,
            luck=vitals.luck,
            resting_since=None,
            healing=0,
            beaten="",
            back_at=0,
            wounds=vitals.wounds,
            bleeding_since=last_bled if vitals.bleeding else None,
            dying=vitals.dying,
            treated=vitals.treated,
            studied=vitals.studied,
        )

    def vitals(self, book: RuleBook, sheet: Sheet, now: float) -> Vitals:
        bleeding, lost = (
            self.bleeding_since is not None,
            _periods(self.bleeding_since, now, book.injury.bleeds_every),
        )
        hp = min(self.hp - lost, sheet.max_hp(book))
        vitals = Vitals(
            hp,
            min(self.luck, book.luck.cap),
            self.wounds,
            bleeding,
            self.dying,
            self.treated,
            self.studied,
        )
        weeks = _periods(self.resting_since, now, book.healing.week)
        return healing.rested(book, sheet, vitals, weeks, self.healing)

    def resting(self, since: float, healing: int) -> "CharacterState":
        return replace(self, resting_since=since, healing=healing)

    def down(self, how: str, until: float) -> "CharacterState":
        return replace(self, beaten=how, back_at=until)

    def earning(self, points: int) -> "CharacterState":
        return replace(self, experience=self.experience + points, earned=self.earned + points)

    def gaining(self, cash: int = 0, standing: int = 0, **career: Any) -> "CharacterState":
        """Either may be a loss, but neither goes below nothing."""
        return replace(
            self,
            cash=max(0, self.cash + cash),
            standing=max(0, self.standing + standing),
            career=self.career.but(**career),
        )

    def ailing(self, key: str, now: float, seconds: int) -> "CharacterState":
        """A second dose never shortens the first."""
        until = max(now + seconds, self.ailments.get(key, 0))
        return replace(self, ailments=_current(self.ailments, now) | {key: until})

    def waiting(self, key: str, now: float, seconds: int) -> "CharacterState":
        return replace(self, waits=_current(self.waits, now) | {key: now + seconds})

    def wait_for(self, key: str, now: float) -> int:
        """Seconds, or 0 if the wait is over."""
        return max(0, math.ceil(self.waits.get(key, 0) - now))


@dataclass(frozen=True, slots=True)
class CombatPreferences:
    """How a player has asked to fight, where the rules do not stop to ask."""

    policies: Policies = AT_FIRST
    tactics: str = AUTO


_COLUMNS = CharacterState.__match_args__


def create(fighter_id: int, sheet: Sheet, shape: CharacterState) -> None:
    """It replaces any sheet and CharacterState that they had, and leaves the rest."""
    values = {"format": FORMAT, "sheet": sheet.model_dump(mode="json"), **_row(shape)}
    SheetRecord.objects.update_or_create(pk=fighter_id, defaults=values)


def load(fighter_id: int) -> tuple[Sheet, CharacterState, CombatPreferences, Profile]:
    record = SheetRecord.objects.get(pk=fighter_id)
    row = {column: getattr(record, column) for column in _COLUMNS}
    row |= {"studied": tuple(map(tuple, record.studied)), "lessons": tuple(record.lessons)}
    row |= {"career": Career(**record.career), "custody": Custody(**record.custody)}
    leanings = CombatPreferences()
    if record.policies:
        leanings = CombatPreferences(Policies.model_validate(record.policies), record.tactics)
    profile = Profile.model_validate(record.profile)
    return opened(record.format, record.sheet), CharacterState(**row), leanings, profile


def opened(format: int, stored: Stored) -> Sheet:
    """A sheet as any release kept it. It is stored in today's format when it next changes."""
    if format > FORMAT:
        raise ValueError(f"this sheet is in format {format}, from a later release")
    for older in range(format, FORMAT):
        stored = UPGRADES[older](stored)
    return Sheet.model_validate(stored)


def of_angels() -> Iterator[tuple[str, Sheet, Policies]]:
    """Every player's character by name, read as it is reached."""
    rows = SheetRecord.objects.filter(fighter__db_typeclass_path=settings.BASE_CHARACTER_TYPECLASS)
    for pk in list(rows.values_list("pk", flat=True)):
        for name, format, sheet, policies in rows.filter(pk=pk).values_list(
            "fighter__db_key", "format", "sheet", "policies"
        ):
            yield name, opened(format, sheet), Policies.model_validate(policies)


def best_standing(fighter_ids: Collection[int]) -> int:
    rows = SheetRecord.objects.filter(pk__in=fighter_ids)
    return max(rows.values_list("standing", flat=True), default=0)


def holds(fighter_id: int, sheet: Sheet) -> bool:
    stored = SheetRecord.objects.filter(pk=fighter_id).values_list("format", "sheet").first()
    return stored is not None and opened(*stored) == sheet


def save_profile(fighter_id: int, profile: Profile) -> None:
    SheetRecord.objects.filter(pk=fighter_id).update(profile=profile.model_dump(mode="json"))


def save(fighter_id: int, shape: CharacterState) -> None:
    SheetRecord.objects.filter(pk=fighter_id).update(**_row(shape))


def save_leanings(fighter_id: int, leanings: CombatPreferences) -> None:
    policies = leanings.policies.model_dump(mode="json")
    SheetRecord.objects.filter(pk=fighter_id).update(policies=policies, tactics=leanings.tactics)


def _row(shape: CharacterState) -> dict[str, Any]:
    row = {column: getattr(shape, column) for column in _COLUMNS}
    return row | {"career": shape.career.stored(), "custody": shape.custody.stored()}


def _periods(since: float | None, now: float, seconds: int) -> int:
    return 0 if since is None else int(max(0, now - since) // seconds)


def _current(times: Mapping[str, float], now: float) -> dict[str, float]:
    return {key: until for key, until in times.items() if until > now}
