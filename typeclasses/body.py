"""A fighter's sheet, wounds, money and gear, as the records have them."""

from game.gear import Gear
from game.sheet import Sheet, Vitals
from world import clock
from world.records import sheets, things
from world.records.rulebooks import live_rules
from world.records.sheets import Leanings, Shape


class Body:
    """During a fight the fight owns these numbers, and this holds them as they were before it."""

    def __init__(self, fighter_id: int, sheet: Sheet, shape: Shape, leanings: Leanings) -> None:
        self.fighter_id, self.sheet, self.shape, self.leanings = fighter_id, sheet, shape, leanings

    @classmethod
    def create(cls, fighter_id: int, sheet: Sheet, cash: int = 0) -> "Body":
        fresh = Vitals.fresh(live_rules().book, sheet)
        shape = Shape(fresh.hp, fresh.luck, cash=cash)
        sheets.create(fighter_id, sheet, shape)
        return cls(fighter_id, sheet, shape, Leanings())

    @property
    def vitals(self) -> Vitals:
        return self.shape.vitals(live_rules().book, self.sheet, clock.now())

    @property
    def gear(self) -> Gear:
        """Read afresh each time, so that there is no copy to go stale."""
        return things.held_by(self.fighter_id)

    @property
    def full_hp(self) -> int:
        return self.sheet.max_hp(live_rules().book)

    @property
    def hurt(self) -> bool:
        return self.vitals.hp < self.full_hp

    @property
    def resting(self) -> bool:
        return self.shape.resting_since is not None

    @property
    def state(self) -> str:
        vitals = self.vitals
        return vitals.state(live_rules().book, self.sheet) + ", and bleeding" * vitals.bleeding

    def up(self, vitals: Vitals | None = None) -> Shape:
        """Their Shape once on their feet, with these vitals or with those that they have."""
        return self.shape.up_with(vitals or self.vitals, clock.now())

    def change(self, shape: Shape) -> None:
        if shape != self.shape:
            sheets.save(self.fighter_id, shape)
            self.shape = shape

    def rest(self, healing: int) -> None:
        if not self.resting:
            self.change(self.shape.resting(clock.now(), healing))

    def stop_resting(self) -> None:
        if self.resting:
            self.change(self.up())
