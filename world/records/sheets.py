"""Keeping a sheet, and the wounds, money and policies that go with it."""

from dataclasses import dataclass, replace
from typing import Any

from game import healing
from game.policies import Policies
from game.rulebook import RuleBook
from game.rulebook.known import AUTO
from game.sheet import Sheet, Vitals
from world.records.models import SheetRecord

FORMAT = 2

# Manoeuvring costs nothing, so nobody should have to know to ask for it.
AT_FIRST = Policies(manoeuvre=True)


@dataclass(frozen=True, slots=True)
class Shape:
    """The shape that someone is in between fights.

    Rest and bleeding are each a start and a rate, and not a run of writes, so they go on while
    nobody looks. Whoever is `beaten` (it says how) can do nothing until `back_at`.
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

    def up_with(self, vitals: Vitals, now: float) -> "Shape":
        """On their feet, with these vitals and the same money."""
        return Shape(
            vitals.hp,
            vitals.luck,
            cash=self.cash,
            wounds=vitals.wounds,
            bleeding_since=now if vitals.bleeding else None,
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
            hp, self.luck, self.wounds, bleeding, self.dying, self.treated, self.studied
        )
        weeks = _periods(self.resting_since, now, book.healing.week)
        return healing.rested(book, sheet, vitals, weeks, self.healing)

    def resting(self, since: float, healing: int) -> "Shape":
        return replace(self, resting_since=since, healing=healing)

    def down(self, how: str, until: float) -> "Shape":
        return replace(self, beaten=how, back_at=until)


@dataclass(frozen=True, slots=True)
class Leanings:
    """How a player has asked to fight, where the rules do not stop to ask."""

    policies: Policies = AT_FIRST
    tactics: str = AUTO


_COLUMNS = Shape.__match_args__


def create(fighter_id: int, sheet: Sheet, shape: Shape) -> None:
    values = {"format": FORMAT, "sheet": sheet.model_dump(mode="json"), **_row(shape)}
    SheetRecord.objects.update_or_create(pk=fighter_id, defaults=values)


def load(fighter_id: int) -> tuple[Sheet, Shape, Leanings]:
    row = SheetRecord.objects.values("sheet", "policies", "tactics", *_COLUMNS).get(pk=fighter_id)
    sheet, policies, tactics = row.pop("sheet"), row.pop("policies"), row.pop("tactics")
    shape = Shape(**row | {"studied": tuple(map(tuple, row["studied"]))})
    leanings = Leanings(Policies.model_validate(policies), tactics) if policies else Leanings()
    return Sheet.model_validate(sheet), shape, leanings


def holds(fighter_id: int, sheet: Sheet) -> bool:
    stored = SheetRecord.objects.filter(pk=fighter_id).values_list("sheet", flat=True).first()
    return stored is not None and Sheet.model_validate(stored) == sheet


def save(fighter_id: int, shape: Shape) -> None:
    SheetRecord.objects.filter(pk=fighter_id).update(**_row(shape))


def save_leanings(fighter_id: int, leanings: Leanings) -> None:
    policies = leanings.policies.model_dump(mode="json")
    SheetRecord.objects.filter(pk=fighter_id).update(policies=policies, tactics=leanings.tactics)


def _row(shape: Shape) -> dict[str, Any]:
    return {column: getattr(shape, column) for column in _COLUMNS}


def _periods(since: float | None, now: float, seconds: int) -> int:
    return 0 if since is None else int(max(0, now - since) // seconds)
