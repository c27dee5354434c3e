"""A fighter's sheet and wounds, as their row in the records has them."""

from game.sheet import Sheet, Vitals
from world import clock
from world.records import sheets
from world.records.rulebooks import live_rules
from world.records.sheets import Shape


class Body:
    """During a fight the fight owns these numbers, and this holds them as they were before it."""

    def __init__(self, fighter_id: int, sheet: Sheet, shape: Shape) -> None:
        self.fighter_id, self.sheet, self.shape = fighter_id, sheet, shape

    @classmethod
    def create(cls, fighter_id: int, sheet: Sheet) -> "Body":
        shape = Shape.of(Vitals.fresh(live_rules().book, sheet))
        sheets.create(fighter_id, sheet, shape)
        return cls(fighter_id, sheet, shape)

    @property
    def vitals(self) -> Vitals:
        return self.shape.vitals(live_rules().book, self.sheet, clock.now())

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
        return self.vitals.state(live_rules().book, self.sheet)

    def change(self, shape: Shape) -> None:
        if shape != self.shape:
            sheets.save(self.fighter_id, shape)
            self.shape = shape

    def rest(self, healing: int) -> None:
        if not self.resting:
            self.change(self.shape.resting(clock.now(), healing))

    def stop_resting(self) -> None:
        self.change(Shape.of(self.vitals))
