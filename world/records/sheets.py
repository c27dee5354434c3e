"""Keeping a sheet, and the wounds and rest that go with it."""

from dataclasses import dataclass, replace

from game.rulebook import RuleBook
from game.sheet import Sheet, Vitals
from world.records.models import SheetRecord


@dataclass(frozen=True, slots=True)
class Shape:
    """The shape that someone is in between fights.

    Rest is a start and a rate, and not a run of writes, so it goes on while nobody looks.
    Whoever is `beaten` (it says how) can do nothing until `back_at`.
    """

    hp: int
    luck: int
    resting_since: float | None = None
    healing: int = 0
    beaten: str = ""
    back_at: float = 0

    @classmethod
    def of(cls, vitals: Vitals) -> "Shape":
        return cls(vitals.hp, vitals.luck)

    def vitals(self, book: RuleBook, sheet: Sheet, now: float) -> Vitals:
        rested = 0 if self.resting_since is None else max(0, now - self.resting_since)
        regained = int(rested // book.healing.week) * self.healing
        return Vitals(min(self.hp + regained, sheet.max_hp(book)), self.luck)

    def resting(self, since: float, healing: int) -> "Shape":
        return replace(self, resting_since=since, healing=healing)


_COLUMNS = Shape.__match_args__


def create(fighter_id: int, sheet: Sheet, shape: Shape) -> None:
    values = {"sheet": sheet.model_dump(mode="json"), **_row(shape)}
    SheetRecord.objects.update_or_create(pk=fighter_id, defaults=values)


def load(fighter_id: int) -> tuple[Sheet, Shape]:
    sheet, *shape = SheetRecord.objects.values_list("sheet", *_COLUMNS).get(pk=fighter_id)
    return Sheet.model_validate(sheet), Shape(*shape)


def holds(fighter_id: int, sheet: Sheet) -> bool:
    stored = SheetRecord.objects.filter(pk=fighter_id).values_list("sheet", flat=True).first()
    return stored is not None and Sheet.model_validate(stored) == sheet


def save(fighter_id: int, shape: Shape) -> None:
    SheetRecord.objects.filter(pk=fighter_id).update(**_row(shape))


def _row(shape: Shape) -> dict[str, object]:
    return {column: getattr(shape, column) for column in _COLUMNS}
